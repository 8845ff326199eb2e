import type { Line, Value, Variable } from "../format/index.ts";
import { evaluate, isWide, variablesIn } from "../format/index.ts";
import { type ColumnLimit, MOST_LIMITS, numberRows } from "./kernel.ts";
import type { Reading } from "./reading.ts";

/** Fewer turns are read sooner one by one. */
const FEWEST = 16;

/**
 * For a repeat of one line of numbers, such as queries: takes as many clean turns as the window
 * holds, up to `most`, onto `lists`, and says how many. Undefined for any other repeat.
 */
export function plainTurns(
  reading: Reading,
  [line, another]: readonly Line[],
): ((lists: Value[][], most: number) => number) | undefined {
  const { format, frame, scanner, marks } = reading;
  const isPlain = (part: string | Variable): part is Variable =>
    typeof part === "object" &&
    part.shape.length === 0 &&
    !part.symbols &&
    !part.decimals &&
    !isWide(format.ranges[part.slot]);
  if (
    another ||
    line.kind !== "row" ||
    line.parts.length > MOST_LIMITS ||
    !line.parts.every(isPlain)
  )
    return undefined;
  const names: readonly Variable[] = line.parts;
  const columns = names.map((name, col) => {
    const bounds = reading.boundsOf(name);
    const moving = bounds.filter(({ expr }) =>
      variablesIn(expr).some((other) => names.includes(other)),
    );
    const back = (end: "min" | "max") =>
      moving.flatMap(({ side, expr }) =>
        side === end
          ? expr.kind === "name"
            ? col - names.indexOf(expr.variable)
            : Number.NaN
          : [],
      );
    return {
      fixed: bounds.filter((bound) => !moving.includes(bound)),
      backs: [back("min"), back("max")],
    };
  });
  if (columns.some(({ backs }) => backs.some((list) => list.length > 1 || list.some(Number.isNaN))))
    return undefined;

  return (lists, most) => {
    // The kernel does not say where each value stood.
    if (most < FEWEST || names.some(({ slot }) => marks[slot].history)) return 0;
    const limits = columns.map(
      ({ fixed, backs: [[notBelow = 0], [notAbove = 0]] }): ColumnLimit => {
        const ends = (end: string) =>
          fixed.flatMap(({ side, expr }) => (side === end ? Number(evaluate(expr, frame)) : []));
        return { min: Math.max(...ends("min")), max: Math.min(...ends("max")), notBelow, notAbove };
      },
    );
    scanner.skipWhitespace();
    const numbers = numberRows(scanner, most, names.length, limits);
    for (const [col, list] of lists.entries()) {
      for (let at = col; at < numbers.length; at += lists.length) list.push(numbers[at]);
    }
    return numbers.length / names.length;
  };
}
