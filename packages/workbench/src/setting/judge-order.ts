import { isDue, isTrusted, type Solution } from "./jury.ts";
import type { VerifiedTest } from "./verify-test.ts";

/**
 * A judge stops at a solution's first failure. This orders the tests so that, where it can be done,
 * that failure is the one of its folder. Otherwise they keep their order, as `first` always do.
 */
export function judgeOrder(
  solutions: readonly Solution[],
  first: readonly VerifiedTest[],
  rest: readonly VerifiedTest[],
): { order: VerifiedTest[]; misjudged: Solution[] } {
  const running = new Set(solutions.filter((solution) => !isTrusted(solution)));
  const verdictOn = (test: VerifiedTest, solution: Solution) =>
    test.results[solutions.indexOf(solution)].verdict;
  const stoppedBy = (test: VerifiedTest) =>
    [...running].filter((solution) => verdictOn(test, solution) !== "AC");
  const misjudgedBy = (test: VerifiedTest) =>
    stoppedBy(test).filter((solution) => !isDue(solution, verdictOn(test, solution)));
  const misjudged: Solution[] = [];
  const take = (test: VerifiedTest) => {
    misjudged.push(...misjudgedBy(test));
    for (const solution of stoppedBy(test)) running.delete(solution);
    return test;
  };

  first.forEach(take);
  const waiting = [...rest];
  const order = rest.map(() => {
    const harmless = waiting.findIndex((test) => misjudgedBy(test).length === 0);
    return take(waiting.splice(Math.max(0, harmless), 1)[0]);
  });
  return { order, misjudged };
}
