import {
  type Bound,
  type Frame,
  Narrowing,
  type Range,
  type Ranges,
  type Rule,
  readFrom,
  termsOf,
  type Variable,
  variablesIn,
  type Whole,
} from "@gridsmith/io";

const EMPTY: Range = { min: 1, max: 0 };

/** Narrows a value of a turn by rules on later ones. `ranges` are those of all the turn's values. */
export type LookAhead = (frame: Frame, ranges: readonly Range[]) => Range;

/**
 * In `abs(a - c) + abs(b - d) = 1`, c has to be near a, or no d will do. This runs on every turn,
 * so it uses only the rules that name an earlier value, this one and a later one. Undefined if none does.
 * One of the `helpers`, such as what a sum has taken so far, counts as an earlier value.
 * In `l <= r <= i` the number of the turn bounds l only by way of r, so then all the later rules count.
 */
export function lookAheadFor(
  steps: readonly { variable: Variable; rules: readonly Rule[]; bounds: readonly Bound[] }[],
  index: number,
  variables: readonly Variable[],
  helpers: readonly Variable[],
): LookAhead | undefined {
  const { variable } = steps[index];
  const earlier = [...helpers, ...steps.slice(0, index).map((step) => step.variable)];
  const later = steps.slice(index + 1);
  const all = later.flatMap(({ rules, bounds }) => [...rules, ...bounds.map(({ rule }) => rule)]);
  const read = all.flatMap((rule) => rule.variables);
  const byTurn = read.includes(variable) && read.some(({ implicit }) => implicit === "turn");
  const direct = later
    .flatMap(({ rules }) => rules)
    .filter((rule) => rule.variables.includes(variable))
    .filter((rule) => rule.variables.some((other) => earlier.includes(other)));
  // The search for a value takes a rule to be linear, and so finds none under `x^2 + y^2 <= r`.
  const curved = steps[index].rules.filter(({ comparison: fact }) => {
    const [capped] = fact ? readFrom(fact, fact.sign[0] !== ">") : [];
    return capped && termsOf(capped).some((term) => term.kind === "apply" && term.operator === "^");
  });
  const facts = [...(byTurn ? all.reverse() : direct), ...curved]
    .filter((rule) => rule.indices.length === 0)
    .flatMap(({ comparison }) => (comparison && comparison.sign !== "!=" ? comparison : []));
  if (facts.length === 0) return undefined;
  const narrowing = new Narrowing(variables, facts, true);
  const names = [...new Set(facts.flatMap(({ left, right }) => variablesIn(left, right)))].filter(
    ({ shape }) => shape.length === 0,
  );
  const places = names.map((name) => steps.findIndex((step) => step.variable === name));
  return (frame, ranges) => {
    const known: Ranges = [];
    for (const [at, name] of names.entries()) {
      const value = frame.slots[name.slot] as Whole;
      narrowing.assume(
        known,
        name,
        places[at] >= index ? ranges[places[at]] : { min: value, max: value },
      );
    }
    return narrowing.narrow(known, byTurn ? 2 : 1) ? EMPTY : narrowing.rangeOf(known, variable);
  };
}
