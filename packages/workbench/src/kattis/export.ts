import { type FormatTree, oneLine } from "@gridsmith/io";
import { writeChecker, writeValidator } from "@gridsmith/testing/export";
import { answersOf, type Comparison, runOnce, tidyAnswer } from "@gridsmith/testing/judge";
import type { StoredTest } from "../folder/folder.ts";
import type { Listener } from "../host/files.ts";
import { limitsOf } from "../host/limits.ts";
import type { Protocol, Runner } from "../host/runner.ts";
import { suiteOn } from "../jobs/prepare.ts";
import { type Flaw, flawsOf, standingOf } from "../setting/flaws.ts";
import { type PreparedJury, prepareJury, verifyAll } from "../setting/prepare-jury.ts";
import type { VerifiedTest } from "../setting/verify-test.ts";
import { flawText } from "../setting/words.ts";
import { folderFor } from "./filing.ts";
import { checkerObjections, languageObjections } from "./objections.ts";
import type { Exportable } from "./open-to-export.ts";
import { kattisPackage } from "./package.ts";
import type { PackageFile, Source } from "./programs.ts";
import { sectionsOf } from "./sections.ts";
import type { AnsweredTest } from "./test-data.ts";
import { lostLimit, timingOf } from "./timing.ts";

export interface Exported {
  /** Left out if the problem is not ready. */
  readonly files?: readonly PackageFile[];
  readonly findings: readonly Flaw[];
  /** Why the problem is not ready; or else why a judge may refuse its package. */
  readonly objections: readonly string[];
  readonly testCount: number;
}

/** With no `bytes`, what is verified is the tidied text, as it will be packed. */
type TestToPack = Pick<StoredTest, "kind" | "read" | "groups" | "points" | "judging">;

/** Verifies a problem, and packs it if it is ready. `uuid` is the package's lasting identity. */
export async function exportProblem(
  runner: Runner,
  exportable: Exportable,
  uuid: string,
  listener: Listener,
): Promise<Exported> {
  const { problem, args, details, version, statement, programs } = exportable;
  // A Kattis judge has no named files, so the solutions have to do without them.
  const onStreams = { ...args, inputFile: undefined, outputFile: undefined };
  const jury = await prepareJury(runner, { ...exportable, args: onStreams });
  const done = await verifyAll(
    jury,
    await testsToPack(runner, exportable, jury, listener),
    listener,
  );
  const verified = done.map((one) => one.verified);
  const standings = jury.solutions.map((solution) => standingOf(solution, verified, jury.groups));
  const findings = flawsOf(jury.solutions, verified, jury.groups);
  const report = { findings, testCount: done.length };
  const faults = findings.filter(({ kind }) => kind !== "survivor");
  if (faults.length > 0) {
    return { ...report, objections: faults.map((fault) => flawText(fault, standings)) };
  }

  const shown = verified.filter((_, at) => done[at].test.kind === "sample");
  const hidden = verified.filter((one) => !shown.includes(one));
  const sections = sectionsOf(jury, !exportable.groups?.length, shown, hidden);
  const { interactor } = programs;
  const isByRules = !programs.checker && !interactor && answersOf(problem.format) === "rules";
  // Read once, however many groups a test is in.
  const read = done.map(
    ({ test, answer = "" }): AnsweredTest => ({
      ...test.read(),
      // A checker that minds spacing has to accept the answer itself.
      answer: isByRules && args.strict ? tidyAnswer(answer) : answer,
    }),
  );
  const answered = (one: VerifiedTest) => read[verified.indexOf(one)];
  const asShown = (test: AnsweredTest) =>
    interactor ? withInteraction(jury, test, listener) : test;
  const samples = await Promise.all(shown.map(answered).map(asShown));
  const secret = sections.map((section) => ({ ...section, tests: section.tests.map(answered) }));

  const filed = standings
    .filter(({ expected }) => expected !== "reference")
    .map((standing) => ({ ...standing, folder: folderFor(version, standing, shown, sections) }));
  for (const { name, expected, folder } of filed) {
    if (folder !== expected)
      listener.onNote(`${oneLine(name)} goes under ${folder}, where judges expect it.`);
  }
  const submissions = filed.map(({ folder, expected, score }, at) => ({
    ...programs.submissions[at],
    folder,
    score: version !== "legacy" && expected === "partially_accepted" ? score?.points : undefined,
  }));
  const { seconds, memory } = limitsOf(problem, args);
  const timing = timingOf(seconds, filed);
  const lost = lostLimit(version, timing);
  if (lost) listener.onWarning(lost);

  const { author, source, url, license } = details;
  const {
    letterCase = problem.format.settings.letterCase,
    tolerance = problem.format.settings.tolerance,
    strict,
  } = args;
  const checker = isByRules ? checkerOf(problem.format, { letterCase, strict }) : programs.checker;
  const [first] = secret[0].tests;
  const files = kattisPackage({
    version,
    metadata: { uuid, author, source, url, license },
    timing,
    memory,
    comparison: checker || interactor ? undefined : { letterCase, tolerance, strict },
    statement,
    samples,
    secret,
    formatValidator: writeValidator(problem.format, "python"),
    validator: programs.validator,
    validatorArgs: done.map(({ test }) => (test.judging ?? args).validators?.[0][0].args ?? []),
    checker,
    interactor,
    protocol:
      isByRules || args.protocol === "cph"
        ? "testlib"
        : (args.protocol ?? (await protocolOf(runner, exportable, first))),
    submissions,
  });
  const objections = [
    ...findings.map((finding) => `${flawText(finding, standings)} (see verify --strengthen)`),
    ...(interactor ? [] : await checkerObjections(jury.judges.checker, samples[0] ?? first)),
    ...languageObjections([programs.checker, interactor, programs.validator]),
  ];
  runner.signal?.throwIfAborted();
  return { ...report, files, objections };
}

function checkerOf(format: FormatTree, { letterCase, strict }: Comparison): Source {
  const content = writeChecker(
    { ...format, settings: { ...format.settings, letterCase } },
    "python",
    strict,
  );
  return { name: "checker.py", content, companions: [] };
}

async function testsToPack(
  runner: Runner,
  { problem, args, tests }: Exportable,
  { judges }: PreparedJury,
  listener: Listener,
): Promise<TestToPack[]> {
  const suite: TestToPack[] = tests.map(({ bytes: _, ...test }) => test);
  if (suite.some(({ kind }) => kind !== "sample")) return suite;
  listener.onWarning("the folder has no secret tests, so the package gets a generated suite");
  const options = { seed: args.seed, validator: judges.validator, onWarning: listener.onWarning };
  for await (const test of suiteOn(runner, problem, options))
    suite.push({ kind: "other", read: () => test });
  return suite;
}

/** A sample with the first accepted solution's dialogue, in which Kattis puts no space after a mark. */
async function withInteraction(
  { oracle }: PreparedJury,
  test: AnsweredTest,
  listener: Listener,
): Promise<AnsweredTest> {
  const { dialogue = "" } = oracle ? await runOnce(oracle, test.input) : {};
  if (/^\.{3}|^.{150,}\.{3}$/m.test(dialogue)) {
    listener.onWarning(
      `the dialogue of the sample ${oneLine(test.name)} is too long to print whole`,
    );
  }
  return { ...test, interaction: dialogue.replace(/^([<>]) |^\.{3}.*\n/gm, "$1") };
}

/** A checker or an interactor is Kattis's if it accepts a right answer when it is called as one. */
async function protocolOf(
  runner: Runner,
  { args, solutions }: Exportable,
  { input, answer }: AnsweredTest,
): Promise<Protocol> {
  const asKattis = {
    ...args,
    reference: args.interactor && solutions[0].path,
    validator: undefined,
    protocol: "kattis",
  } as const;
  const { checker, reference } = await runner.judges(asKattis);
  if (reference) return (await runOnce(reference, input)).failure ? "testlib" : "kattis";
  return (await checker?.(input, answer, answer))?.verdict === "AC" ? "kattis" : "testlib";
}
