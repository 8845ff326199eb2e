import {
  add,
  type Case,
  clamp,
  greatest,
  least,
  printInput,
  type Range,
  subtract,
  type Whole,
} from "@gridsmith/io";
import { type Problem, type Random, seededRandom } from "@gridsmith/testing";
import {
  type Chooser,
  InputBuilder,
  isLegal,
  keeping,
  nearestCaseCount,
} from "@gridsmith/testing/build";
import { isSide, isSize } from "./view.ts";

// Inputs to look at, not to test with: small, and with short numbers.

const MOST_CELLS = 50_000;
const TRIES = 12;
/** The format may be one that is still being typed. */
const MOST_MS = 400;

interface Wish {
  /** The share of cells that are not blank. */
  readonly density: number;
  /** A case whose values above the cases are to be kept. */
  readonly beside?: Case;
}

/** A random case, or undefined if none that is small was found. */
export function pleasantCase(problem: Problem, wish: Wish, seed: number): Case | undefined {
  return pleasantCases(problem, wish, nearestCaseCount(problem.format, 1), seed)?.[0];
}

export function exampleText(problem: Problem, seed: number): string | undefined {
  const count = nearestCaseCount(problem.format, 2);
  const cases = pleasantCases(problem, { density: 0.3 }, count, seed);
  return cases && printInput(problem.format, cases);
}

function pleasantCases(problem: Problem, wish: Wish, count: number, seed: number) {
  const random = seededRandom(seed);
  const deadline = performance.now() + MOST_MS;
  const inTime = () => performance.now() < deadline;
  for (let tried = 0; tried < TRIES && count <= MOST_CELLS && inTime(); tried++) {
    const builder = new InputBuilder(problem.adapt ? { format: problem.format } : problem, count);
    // Later tries go for the smallest, which strict rules are likeliest to allow.
    const chooser = pleasantChooser(problem, wish, tried < TRIES / 2, MOST_CELLS / count, random);
    while (builder.cases.length < count && builder.add(chooser));
    const cases = builder.cases.map((made) => problem.adapt?.(made, random, wish.density) ?? made);
    if (cases.length === count && isLegal(problem, cases)) return cases;
  }
  return undefined;
}

function pleasantChooser(
  { format }: Problem,
  { density, beside }: Wish,
  roomy: boolean,
  mostCells: number,
  random: Random,
): Chooser {
  /** From `from` to `to`, or from as near to those as the range allows. */
  function near(from: number, to: number, range: Range): Whole {
    const top = least(range.max, add(greatest(range.min, from), to - from));
    const bottom = clamp(from, range);
    return add(bottom, random.int(0, Number(subtract(top, bottom))));
  }
  const kept = beside && keeping(beside);
  return {
    number(variable, range, turns) {
      if (kept && variable.shared) return kept.number(variable, range, turns);
      if (variable.decimals) return near(0, 9 * 10 ** Math.min(variable.decimals, 6), range);
      if (!isSize(format, variable))
        return near(variable.symbols || variable.implicit ? 0 : 1, 20, range);
      if (!roomy) return near(1, 4, range);
      return isSide(format, variable) ? near(5, 9, range) : near(3, 4, range);
    },
    cells(variable, shape, range, turns) {
      if (kept && variable.shared) return kept.cells(variable, shape, range, turns);
      const { symbols } = variable;
      if (!symbols)
        return () =>
          near(0, density > 0 ? 9 * 10 ** Math.min(variable.decimals ?? 0, 6) : 0, range);
      // In a large alphabet no symbol is the background.
      const share = symbols.length > 10 && density > 0 ? 1 : density;
      return () =>
        random.int(0, 99) < 100 * share
          ? near(1, symbols.length, { min: 0, max: symbols.length - 1 })
          : 0;
    },
    turns: () => 3,
    placeFor: (_variable, _value, { rows, cols }) => ({
      row: random.int(0, rows - 1),
      col: random.int(0, cols - 1),
    }),
    allows: (cells) => cells <= mostCells,
    varies: true,
  };
}
