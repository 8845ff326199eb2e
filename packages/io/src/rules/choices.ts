import { type Expr, greaterOf, named, plus, type Variable } from "../format/index.ts";
import { least, subtract } from "../whole.ts";
import type { Knowledge } from "./kind.ts";

/** At most how many different values these names can have between them, if that is known. */
export function choicesAmong(names: readonly Variable[], known: Knowledge): Expr | undefined {
  const lows = names.map((name) => known.rangeOf(named(name)).min);
  const counts = names.flatMap((name, at) =>
    known
      .choicesOf(name)
      .slice(-1)
      .map((choices) => plus(choices, subtract(lows[at], lows.reduce(least)))),
  );
  return counts.length === names.length ? greaterOf(counts) : undefined;
}
