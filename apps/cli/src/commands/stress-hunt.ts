import { availableParallelism } from "node:os";
import { counted } from "@gridsmith/io";
import type { Run } from "@gridsmith/testing/judge";
import type { ShrinkOptions, StressProgress, StressResult } from "@gridsmith/testing/stress";
import { type Opened, openProblem } from "../load-problem.ts";
import type { ProgramArgs } from "../options.ts";
import { prepareJudges, prepareProgram } from "../programs/judges.ts";
import { requireOneProgram } from "../programs/several.ts";
import { Interrupted, type Workspace, withWorkspace } from "../programs/workspace.ts";
import { type Progress, startProgress } from "../system/progress.ts";
import { print, printJson, say } from "../system/terminal.ts";
import { exitCodeOf } from "./headline.ts";
import { stressReport } from "./stress-report.ts";
import { checkDestinations, type SaveArgs, store } from "./stress-save.ts";

export interface HuntArgs extends ProgramArgs, SaveArgs {
  readonly shrinkTime?: number;
  readonly jobs?: number;
}

type Find<Args> = (
  opened: Opened<Args>,
  workspace: Workspace,
  program: Run,
  options: ShrinkOptions,
) => Promise<StressResult & { replay?: string }>;

/** Past this the runs slow each other, and gridsmith itself cannot feed them. */
const MOST_DEFAULT_JOBS = 4;
/** A time-out on no more is not for want of a faster interpreter. */
const MOST_CELLS_OF_A_HANG = 2000;

/** All that `stress` and `shrink` share: the programs before `find`, and the report after it. */
export async function hunt<Args extends HuntArgs>(
  given: Args,
  searchSeconds: number | undefined,
  find: Find<Args>,
): Promise<number> {
  requireOneProgram(given["--"]);
  const opened = await openProblem(given);
  const { problem, args } = opened;
  return withWorkspace(async (workspace) => {
    const { signal } = workspace;
    checkDestinations(opened);
    const [program, judges] = await Promise.all([
      prepareProgram(workspace, problem, args),
      prepareJudges(workspace, args),
    ]);
    const known = opened.tests.map((test) => ({
      ...test.read(),
      name: test.name,
      kind: test.kind,
    }));
    const progress = await startProgress();
    const result = await find(opened, workspace, program, {
      ...judges,
      tests: known.length > 0 ? known : undefined,
      shrinkTime: args.shrinkTime,
      referenceTime: args.referenceTimeLimit,
      jobs: args.jobs ?? Math.min(MOST_DEFAULT_JOBS, availableParallelism()),
      signal,
      onProgress: showOn(progress, searchSeconds),
    }).finally(progress.stop);
    if (signal.aborted && !(signal.reason instanceof Interrupted)) throw signal.reason;

    if (args.json) printJson(result);
    else print(stressReport(result, problem.palette));
    const { counterexample, doubt } = result;
    const found = counterexample ?? doubt;
    if (found) store(opened, found);
    const slow = counterexample ?? result.slow;
    const isSlow = slow?.verdict === "TLE" && slow.cells > MOST_CELLS_OF_A_HANG;
    if (isSlow && !args.python && /\.py$/i.test(args["--"]?.[0] ?? "")) {
      say("If you submit to PyPy, time it there: --python pypy3");
    }
    return exitCodeOf(result);
  });
}

function showOn(progress: Progress, seconds: number | undefined): (step: StressProgress) => void {
  const start = Date.now();
  return ({ passedCases, failingBytes }) => {
    const fraction = seconds && Math.min(1, (Date.now() - start) / 1000 / seconds);
    if (failingBytes) progress.update(undefined, `Shrinking: ${counted(failingBytes, "byte")}`);
    else progress.update(fraction, `${counted(passedCases, "case")} compared`);
  };
}
