import { greatest, least, type Whole } from "../whole.ts";
import { HOLDS } from "./comparison.ts";
import { evaluate, type Frame, NoValue } from "./evaluate.ts";
import { type Expr, termsOf, variablesIn } from "./expression.ts";
import type { Rule } from "./rule.ts";
import type { Block } from "./tree.ts";
import { repeatsAround, type Screen, someTurn } from "./turns.ts";

/** One side of a comparison, and the innermost repeat that it is read in. */
interface Side {
  readonly exprs: readonly Expr[];
  readonly repeat: Block;
}

/** The two sides of a rule such as `(a, b) != (c, d)`, if each has a repeat of its own. */
export function sidesApart(rule: Rule): Side[] {
  if (!rule.sides || rule.indices.length > 0) return [];
  const both = [rule.sides.left, rule.sides.right];
  const sides = both.flatMap((exprs, at) => {
    const names = variablesIn(...exprs);
    const repeats = repeatsAround(names);
    const repeat = repeats.at(-1) as Block;
    const isApart =
      names.some(({ scope }) => repeat && repeats.every((block) => scope.includes(block))) &&
      !repeatsAround(variablesIn(...both[1 - at])).includes(repeat) &&
      exprs.flatMap(termsOf).every(({ kind }) => kind !== "each");
    return isApart ? { exprs, repeat } : [];
  });
  return sides.length === 2 ? sides : [];
}

/**
 * Checks such a rule against all the turns of `repeat` in one step. It reads them once, and keeps
 * the values that they have for `!=`, or else their least and greatest.
 */
export function screenFor(rule: Rule, repeat?: Block): Screen | undefined {
  const sides = sidesApart(rule);
  const at = sides.findIndex((side) => side.repeat === repeat);
  if (!repeat || at < 0 || !rule.sides) return undefined;
  const { sign } = rule.sides;
  const names = variablesIn(...sides[at].exprs).filter(({ scope }) => scope.includes(repeat));
  const valuesOf = (side: number, frame: Frame) =>
    sides[side].exprs.map((expr) => evaluate(expr, frame));
  const known = new WeakMap<object, (values: Whole[]) => boolean>();

  function survey(frame: Frame): (values: Whole[]) => boolean {
    const seen = new Set<string>();
    let ends: Whole[] = [];
    someTurn(names, [repeat as Block], frame, () => {
      const values = valuesOf(at, frame);
      const [low = values[0], high = low] = ends;
      if (sign === "!=") seen.add(values.join());
      else ends = [least(low, values[0]), greatest(high, values[0])];
      return false;
    });
    return (values) =>
      !seen.has(values.join()) &&
      ends.every((end) => (at ? HOLDS[sign](values[0], end) : HOLDS[sign](end, values[0])));
  }

  return (frame) => {
    const turns = frame.slots[names[0].slot] as object;
    try {
      const suits = known.get(turns) ?? survey(frame);
      known.set(turns, suits);
      return !suits(valuesOf(1 - at, frame));
    } catch (error) {
      if (error instanceof NoValue) return undefined;
      throw error;
    }
  };
}
