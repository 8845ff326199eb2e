// Values that rise from turn to turn. Chosen one at a time they would soon reach the top, so they
// are all proposed first, and sorted.
import {
  add,
  apply,
  ascending,
  bareName,
  boundsOf,
  type Claim,
  comparing,
  constant,
  type Expr,
  greatest,
  least,
  plus,
  type Range,
  type Rule,
  readFrom,
  show,
  subtract,
  timesOf,
  type Variable,
  type Whole,
} from "@gridsmith/io";
import type { Planning } from "@gridsmith/io/mending";
import { buildingOf } from "@gridsmith/io/rules";

/** `A < B` with `for i: B[i] < A[i + 1]` is one chain through all the turns. */
export interface Chain {
  /** The names of a turn from the least up, each with how far it is above the value before it. */
  readonly links: readonly { readonly name: Variable; readonly gap: number }[];
  /** It rises from the last turn to the first. */
  readonly isBackwards: boolean;
}

/** Those of the repeats that have lists. Any other is sorted once its turns are built. */
export function chainsOf(rules: readonly Rule[]): Chain[] {
  const listed = rules.flatMap(({ variables }) =>
    variables.flatMap(({ turnsOf }) => turnsOf?.scope[0] ?? []),
  );
  const orders = rules.flatMap(({ comparison: fact, indices }) => {
    if (!fact || !/[<>]/.test(fact.sign)) return [];
    const [low, sign, high] = readFrom(fact, fact.sign[0] === "<");
    return { low, high, gap: Number(sign === "<"), indices };
  });

  /** Carries `links` on to `last`, by the rules within a turn. */
  function upTo(last: Variable, links: Chain["links"]): Chain["links"] | undefined {
    const { name: from } = links[links.length - 1];
    if (from === last) return links;
    for (const { low, high, gap, indices } of orders) {
      const name = high.kind === "name" && bareName(low) === from ? high.variable : undefined;
      if (!name || indices.length > 0 || name.scope.at(-1) !== from.scope.at(-1)) continue;
      const found =
        links.every((link) => link.name !== name) && upTo(last, [...links, { name, gap }]);
      if (found) return found;
    }
    return undefined;
  }

  const compared = orders.flatMap(({ low, high, gap, indices: [index, another] }): Chain[] => {
    if (low.kind !== "cell" || high.kind !== "cell" || !index || another) return [];
    const [last, name] = [low.variable.turnsOf, high.variable.turnsOf];
    const shiftOf = (place: Expr) =>
      [-1, 0, 1].find((by) => show(plus(place, -by)) === index.variable.name) ?? Number.NaN;
    const [a, b] = [shiftOf(low.col), shiftOf(high.col)];
    const reaches = (end: Expr, shift: number, place: string, beyond: number) =>
      [0, beyond].some((by) => show(plus(end, shift - by)) === place);
    const isEverywhere =
      Math.abs(a - b) === 1 &&
      reaches(index.from, Math.min(a, b), "1", -1) &&
      reaches(index.to, Math.max(a, b), show(low.variable.shape[0]), 1);
    const links = last && name && isEverywhere && upTo(last, [{ name, gap }]);
    return links ? [{ links, isBackwards: a > b }] : [];
  });
  const buildings = rules.map(buildingOf);
  const sorted = buildings.flatMap(({ sorted: name }): Chain[] => {
    if (!name || name.symbols || !listed.includes(name.scope[0])) return [];
    const isUnique = buildings.some(({ unique }) => unique?.length === 1 && unique[0] === name);
    return [{ links: [{ name, gap: Number(isUnique) }], isBackwards: false }];
  });
  return [...compared, ...sorted];
}

/** Sorts the values of a chain, and moves them apart as far as its gaps need, within `range`. */
export function spread(values: Whole[], { links }: Chain, range: Range): void {
  const gapAt = (at: number) => links[at % links.length].gap;
  values.sort(ascending);
  for (let at = 1; at < values.length; at++)
    values[at] = greatest(values[at], add(values[at - 1], gapAt(at)));
  for (let at = values.length - 1, most = range.max; at >= 0; at--) {
    values[at] = least(values[at], most);
    most = subtract(values[at], gapAt(at));
  }
}

/** The turns have to be few enough for a chain to stay below each bound on its greatest name. */
export function roomFor({ links }: Chain, { format, rangeOf }: Planning): Claim[] {
  const [{ name: lowest, gap }, { name: highest }] = [links[0], links[links.length - 1]];
  const times = timesOf(lowest.scope.at(-1)?.count);
  const rise = links.reduce((sum, link) => sum + link.gap, 0);
  if (!times || rise === 0 || rangeOf(times).min < 1) return [];
  const { min } = format.ranges[lowest.slot];
  const needed = plus(apply("*", times, constant(rise)), subtract(min, gap));
  return boundsOf(format.rules, highest, ({ scope, shape }) => scope.length + shape.length === 0)
    .filter(({ side }) => side === "max")
    .map(({ expr }) => comparing(needed, "<=", expr));
}
