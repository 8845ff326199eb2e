import { type Case, printInput } from "@gridsmith/io";
import { enumerate } from "../build/index.ts";
import type { Problem } from "../problem.ts";

const MOST_TOTAL = 20_000;
const MOST_CASES = 20_000;
/** Builds that may give nothing new in a row, beyond those that go over the earlier levels again. */
const PATIENCE = 200;
const LEVEL_SIZE = 64;

/** Distinct cases, simplest first, until they are no longer tiny, or no longer quick to find. */
export function* tinyCases(problem: Problem): Generator<Case, undefined> {
  const seen = new Set<string>();
  let [done, step, fruitless] = [-1, 1, 0];
  while (done < MOST_TOTAL && seen.size < MOST_CASES) {
    const level = done + step;
    const before = seen.size;
    for (const { testCase, total } of enumerate(
      problem,
      (cells, effort) => cells + effort <= level,
    )) {
      if (++fruitless > PATIENCE + 2 * seen.size) return;
      if (!testCase || total <= done) continue;
      const text = printInput(problem.format, [testCase]);
      if (seen.has(text)) continue;
      seen.add(text);
      fruitless = 0;
      yield testCase;
    }
    done = level;
    // A bare range of numbers has one case a level, so take more levels at once.
    const found = seen.size - before;
    step = level > LEVEL_SIZE && found > 0 && found <= step ? 2 * step : 1;
  }
}
