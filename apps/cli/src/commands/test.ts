import { parse } from "node:path";
import { cleanText, oneLine } from "@gridsmith/io";
import { type BoundsReached, boundsSentences } from "@gridsmith/testing/generate";
import type { Test } from "@gridsmith/testing/judge";
import { isPassed, runTests } from "@gridsmith/testing/outcome";
import { generatedTests } from "../generating/thread.ts";
import { openProblem, openTests } from "../load-problem.ts";
import type { ProgramArgs } from "../options.ts";
import { prepareJudges, prepareProgram } from "../programs/judges.ts";
import { programsIn } from "../programs/several.ts";
import { withWorkspace } from "../programs/workspace.ts";
import { EXIT, reasonOf, reportError, UsageError } from "../system/errors.ts";
import { expandPaths, readWhole, statsOf } from "../system/inputs.ts";
import { paint, print, printJson } from "../system/terminal.ts";
import { exitCodeOf } from "./headline.ts";
import { firstFailure, summary, tableOf } from "./test-report.ts";

interface TestArgs extends ProgramArgs {
  readonly folder?: string;
}

interface NamedTest {
  readonly name: string;
  read(): Test;
}

export async function run(given: TestArgs): Promise<number> {
  const programs = programsIn(given["--"]);
  if (programs.length === 1) return testProgram(given, printJson);

  const records: object[] = [];
  const statuses: number[] = [];
  for (const [program] of programs) {
    if (!given.json)
      print(`${statuses.length > 0 ? "\n" : ""}${paint("bold", oneLine(program))}\n`);
    const record = { program };
    const note = (more: object) => Object.assign(record, more);
    // The folder is opened for each, since its tests and its reference can depend on the program.
    const status = await testProgram({ ...given, "--": [program] }, note).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      reportError(error);
      note({ error: reasonOf(error) });
      return EXIT.usage;
    });
    if (status === EXIT.interrupted) return status;
    records.push(record);
    statuses.push(status);
  }
  if (given.json) printJson(records);
  return [EXIT.usage, EXIT.wrong].find((bad) => statuses.includes(bad)) ?? Math.max(...statuses);
}

async function testProgram(given: TestArgs, onJson: (record: object) => void): Promise<number> {
  const opened = await openTests(given);
  const stored: readonly NamedTest[] =
    given.folder === undefined ? opened.tests : expandPaths([given.folder]).map(fileTest);
  // Only a suite that has to be generated needs a format.
  const { problem, args } = stored.length > 0 || opened.problem ? opened : await openProblem(given);
  return withWorkspace(async (workspace) => {
    const subject = problem ?? {};
    const [program, judges] = await Promise.all([
      prepareProgram(workspace, subject, args),
      prepareJudges(workspace, args),
    ]);
    let tests: Iterable<Test> | AsyncIterable<Test> = readEach(stored);
    let bounds: BoundsReached | undefined;
    if (problem && stored.length === 0) {
      tests = generatedTests(workspace, problem, {
        validator: judges.validator,
        seed: args.seed,
        onBounds: (reached) => {
          bounds = reached;
        },
      });
    }

    const row = tableOf(stored.map(({ name }) => name));
    const report = await runTests(subject, program, tests, judges, {
      runUnjudged: true,
      areGenerated: stored.length === 0,
      onResult(result) {
        workspace.signal.throwIfAborted();
        if (!args.json) print(row(result));
      },
    });
    const { results } = report;
    const passed = results.filter(isPassed).length;
    const missed = bounds?.missed.length ? boundsSentences(bounds) : [];
    if (args.json) onJson({ ...report, passed, total: results.length, bounds });
    else print(`${firstFailure(results)}\n${summary(report, missed)}`);
    return exitCodeOf(report);
  });
}

function* readEach(tests: readonly NamedTest[]): Generator<Test> {
  for (const test of tests) yield test.read();
}

/** The program gets each test as a judge would have it, whichever editor saved the file. */
function fileTest(file: string): NamedTest {
  const { name, ext } = parse(file);
  const stem = file.slice(0, file.length - ext.length);
  const answer = [".ans", ".out", ".ANS", ".OUT"]
    .map((ending) => stem + ending)
    .find((path) => path !== file && statsOf(path));
  const read = (path: string) => cleanText(readWhole(path));
  return { name, read: () => ({ name, input: read(file), answer: answer && read(answer) }) };
}
