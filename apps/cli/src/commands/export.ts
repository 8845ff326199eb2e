import { join } from "node:path";
import { counted, listed, toText } from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import { writeValidator } from "@gridsmith/testing/export";
import { type AnsweredTest, kattisPackage, type Submission } from "@gridsmith/testing/kattis";
import { findingsOf, judgeOrder, standingOf, type VerifiedTest } from "@gridsmith/testing/setting";
import { checkerObjections, languageObjections, nameObjections } from "../folder/objections.ts";
import { claimFolder, writePackage } from "../folder/package-folder.ts";
import { packageStatement } from "../folder/package-statement.ts";
import {
  type PreparedJury,
  prepareJury,
  type SetterArgs,
  verifyAll,
} from "../folder/prepare-jury.ts";
import { readSource } from "../folder/read-source.ts";
import { findSolutions, type SolutionFile } from "../folder/solutions.ts";
import type { StoredTest } from "../folder/stored-tests.ts";
import { generatedTests } from "../generating/thread.ts";
import { openFolder } from "../load-problem.ts";
import type { ForceArgs, JudgeArgs, Protocol } from "../options.ts";
import { limitsOf, prepareJudges } from "../programs/judges.ts";
import { javaNames } from "../programs/languages/jvm.ts";
import { type Workspace, withWorkspace } from "../programs/workspace.ts";
import { EXIT, UsageError } from "../system/errors.ts";
import { printJson, say, warn } from "../system/terminal.ts";
import { findingText } from "./verify-report.ts";

interface ExportArgs extends SetterArgs, ForceArgs {
  readonly outDir: string;
}

/** With no `bytes`, what is verified is the tidied text, as it will be packed. */
type TestToPack = Pick<StoredTest, "kind" | "read">;

export async function run(given: ExportArgs): Promise<number> {
  const { outDir } = given;
  const { problem, args, tests, details, statement, files, programs, uuid } = await gather(given);
  return withWorkspace(async (workspace) => {
    const jury = await prepareJury(workspace, problem, files, args);
    const done = await verifyAll(jury, await suiteOf(workspace, problem, jury, tests, args.seed));
    const verified = done.map((one) => one.verified);
    const standings = jury.solutions.map((solution) => standingOf(solution, verified));
    const findings = findingsOf(jury.solutions, verified);
    const faults = findings.filter(({ kind }) => kind !== "survivor");
    if (faults.length > 0) {
      if (args.json) printJson({ written: false, findings });
      say("Nothing was written, since the problem is not ready:");
      for (const fault of faults) say(`  ${findingText(fault, standings)}`);
      return EXIT.wrong;
    }

    const isSample = (_: unknown, at: number) => done[at].test.kind === "sample";
    const shown = verified.filter(isSample);
    const hidden = verified.filter((one) => !shown.includes(one));
    const { order, misjudged } = judgeOrder(jury.solutions, shown, hidden);
    const answered = (one: VerifiedTest): AnsweredTest => {
      const { test, answer = "" } = done[verified.indexOf(one)];
      return { ...test.read(), answer };
    };
    const [samples, secret] = [shown.map(answered), order.map(answered)];
    const accepted = standings.filter(({ expected }) => expected === "accepted");
    const { author, source, url, license } = details;
    const {
      letterCase = problem.format.settings.letterCase,
      tolerance = problem.format.settings.tolerance,
      strict,
    } = args;
    const packed = kattisPackage({
      metadata: { name: statement.title, uuid, author, source, url, license },
      limits: limitsOf(problem, args),
      slowestSeconds: Math.max(...accepted.map(({ slowestSeconds }) => slowestSeconds)),
      comparison: { letterCase, tolerance, strict },
      statement: statement.files,
      samples,
      secret,
      formatValidator: writeValidator(problem.format, "python"),
      protocol: args.protocol ?? (await protocolOf(workspace, args, secret[0])),
      ...programs,
    });
    const objections = [
      ...findings.map((finding) => `${findingText(finding, standings)} (see verify --strengthen)`),
      ...misjudged.map(({ name }) => `${name} first fails with a verdict that is not its folder's`),
      ...(await checkerObjections(jury.judges.checker, samples[0] ?? secret[0])),
      ...languageObjections([programs.checker, programs.validator]),
      ...nameObjections(outDir),
    ];
    workspace.signal.throwIfAborted();
    writePackage(outDir, uuid, packed, given.force);

    for (const objection of objections) warn(`a judge may refuse the package: ${objection}`);
    if (args.json) printJson({ written: true, files: packed.map(({ path }) => path), objections });
    const tally = [counted(done.length, "test"), counted(files.length, "solution")];
    say(`Wrote ${outDir}, with ${listed(tally, "and")}.`);
    return EXIT.fine;
  });
}

/** Whatever can be found missing without running anything. */
async function gather(given: ExportArgs) {
  const { problem, args, tests, folder } = await openFolder({ ...given, problem: given.folder });
  const { uuid } = claimFolder(given.outDir, given.force);
  const statement = packageStatement(folder);
  const files = findSolutions(folder.path);
  if (files[0].expected !== "accepted") {
    const accepted = join(folder.path, "solutions", "accepted");
    throw new UsageError(`there is no accepted solution: put one in ${accepted}`);
  }
  if (!problem) {
    throw new UsageError(`there is no .format file to make the validator from: "infer" writes one`);
  }
  const { settings, doubts } = problem.format;
  if (settings.answers === "many" && args.checker === undefined) {
    throw new UsageError('the format says "answers: many", so the package needs a checker.*');
  }
  if (doubts.guessed.length + doubts.unstated.length > 0) {
    warn(`the validator is made from ${folder.formatFile}, which has guessed or unstated lines`);
  }
  const [checker, validator] = [args.checker, args.validator].map((path) =>
    path === undefined ? undefined : readSource(path),
  );
  const programs = { checker, validator, submissions: files.map(readSubmission) };
  return { problem, args, tests, details: folder.details, statement, files, programs, uuid };
}

function readSubmission({ path, expected }: SolutionFile): Submission {
  const source = readSource(path);
  const fixedName = /\.java$/i.test(path) ? javaNames(toText(source.content)).file : undefined;
  return { ...source, folder: expected, fixedName };
}

async function suiteOf(
  workspace: Workspace,
  problem: Problem,
  { judges }: PreparedJury,
  tests: readonly StoredTest[],
  seed?: number,
): Promise<TestToPack[]> {
  const suite: TestToPack[] = tests.map(({ kind, read }) => ({ kind, read }));
  if (suite.some(({ kind }) => kind !== "sample")) return suite;
  warn("the folder has no secret tests, so the package gets a generated suite");
  for await (const test of generatedTests(workspace, problem, {
    seed,
    validator: judges.validator,
  })) {
    suite.push({ kind: "other", read: () => test });
  }
  return suite;
}

/** A checker is Kattis's if it accepts a right answer when it is called as one. */
async function protocolOf(
  workspace: Workspace,
  args: JudgeArgs,
  { input, answer }: AnsweredTest,
): Promise<Protocol> {
  const asKattis = {
    ...args,
    reference: undefined,
    validator: undefined,
    protocol: "kattis",
  } as const;
  const { checker } = await prepareJudges(workspace, asKattis);
  return (await checker?.(input, answer, answer))?.verdict === "AC" ? "kattis" : "testlib";
}
