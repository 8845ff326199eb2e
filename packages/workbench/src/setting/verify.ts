import { oneLine } from "@gridsmith/io";
import { type Problem, validateInput } from "@gridsmith/testing";
import { boundsReached } from "@gridsmith/testing/generate";
import type { Listener } from "../host/files.ts";
import { limitsOf } from "../host/limits.ts";
import type { Runner } from "../host/runner.ts";
import { withTimeLimit } from "../jobs/time-limit.ts";
import { unmetDemand } from "./demands.ts";
import { type Flaw, flawsOf, type Standing, standingOf } from "./flaws.ts";
import { prepareJury, type SettersProblem, verifyAll } from "./prepare-jury.ts";
import { type Strengthening, strengthen, type Unbeaten } from "./strengthen.ts";
import type { VerifiedTest } from "./verify-test.ts";

export interface Verification {
  readonly ok: boolean;
  readonly timeLimit: number;
  readonly solutions: readonly Standing[];
  /** A package's solutions and validators that could not be run here, if there are any. */
  readonly notRun?: readonly string[];
  readonly tests: readonly VerifiedTest[];
  readonly findings: readonly Flaw[];
  /** Left out if there is no format. */
  readonly unreachedBounds?: readonly { bound: string; nearest?: string }[];
  readonly added: readonly { test: string; path: string; against: string }[];
  readonly unbeaten: readonly Unbeaten[];
}

/** Runs every solution on every test. With `strengthening`, it then adds the tests that are missing. */
export async function verifyProblem(
  runner: Runner,
  setters: SettersProblem,
  listener: Listener,
  strengthening?: Strengthening,
): Promise<Verification> {
  const { problem, tests, folder } = setters;
  const args = await withTimeLimit(runner, setters.args);
  const jury = await prepareJury(runner, { ...setters, args });
  const before = (await verifyAll(jury, tests, listener)).map(({ verified }) => verified);
  const legal = tests.filter((_, at) => !before[at].illegal);
  const samples = legal.filter(({ kind }) => kind === "sample").map((test) => test.read());
  const { added, unbeaten } = strengthening
    ? await strengthen(runner, { args, jury, tests: before, samples }, strengthening, listener)
    : { added: [], unbeaten: [] };

  const all = [...before, ...added.map(({ verified }) => verified)];
  const standings = jury.solutions.map((solution) => standingOf(solution, all, jury.groups));
  const unmet = standings.map((standing) => {
    const { demands = [] } = setters.solutions.find(({ name }) => name === standing.name) ?? {};
    return standing.ok ? unmetDemand(standing, demands, all, jury.judges) : undefined;
  });
  const findings = [
    ...flawsOf(jury.solutions, all, jury.groups),
    ...unmet.filter((flaw) => flaw !== undefined),
  ];
  const notRun = [...(folder?.package?.notRun.map(({ name }) => name) ?? []), ...jury.notRun];
  function* legalInputs(known: Problem) {
    let isTold = false;
    for (const test of legal) {
      const { name, input } = test.read();
      const validation = jury.hasOwnValidators ? validateInput(known, input) : undefined;
      if (validation?.valid !== false) yield input;
      else if (!isTold) {
        isTold = true;
        listener.onWarning(
          oneLine(`the format is narrower than the package, as on ${name}: ${validation.message}`),
        );
      }
    }
    for (const { input } of added) yield input;
  }
  return {
    ok: findings.length === 0,
    timeLimit: limitsOf(problem, args).seconds,
    solutions: standings.map((standing, at) => (unmet[at] ? { ...standing, ok: false } : standing)),
    ...(notRun.length > 0 && { notRun }),
    tests: all,
    findings,
    unreachedBounds: problem && boundsReached(problem, legalInputs(problem)).missed,
    added: added.map(({ verified, path, against }) => ({
      test: verified.name,
      path,
      against: against.name,
    })),
    unbeaten,
  };
}
