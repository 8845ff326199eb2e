import { type ByteSink, type ByteSource, oneLine } from "@gridsmith/io";
import { SetupError, solveCases, solveTo } from "@gridsmith/testing";
import { openProblem } from "@gridsmith/workbench/open";
import { EXIT, reasonOf, reportError } from "../system/errors.ts";
import { makeFolder } from "../system/folders.ts";
import { host } from "../system/host.ts";
import { displayName, expandPaths, statsOf, withSource } from "../system/inputs.ts";
import { startProgress } from "../system/progress.ts";
import { OutputLostError, print, warn } from "../system/terminal.ts";
import type { SOLVE } from "../verbs/answering.ts";
import type { ArgsOf } from "../verbs/verb.ts";
import { answerPaths } from "./answer-paths.ts";

export async function run(given: ArgsOf<typeof SOLVE>): Promise<number> {
  const { problem, args } = await openProblem(host, given);
  const { paths, outDir, json, force } = args;
  const files = expandPaths(paths);
  const answers = outDir === undefined ? undefined : answerPaths(files, outDir);
  if (outDir !== undefined) makeFolder(outDir);
  // Digests are slow to load, and a plain solve needs none.
  const outputs = answers && (await import("../system/outputs.ts"));
  const records = json ? jsonArray() : undefined;

  /** A bad file is reported, and the rest are solved. `output` is the file to write, if any. */
  async function solveEach(
    solve: (file: string, output?: string) => void | Promise<void>,
    isAboutTheFile: (error: unknown) => boolean,
  ): Promise<number> {
    let status: number = EXIT.fine;
    for (const [index, file] of files.entries()) {
      try {
        await solve(file, answers?.[index]);
      } catch (error) {
        if (!isAboutTheFile(error)) throw error;
        reportError(error);
        records?.add({ file, error: reasonOf(error) });
        status = EXIT.usage;
      }
    }
    records?.end();
    return status;
  }

  if (!problem.solver || args.reference !== undefined) {
    const { readForReference, withReference } = await import("./reference-answers.ts");
    return withReference(args, (answer) => {
      async function ask(file: string, output?: string): Promise<void> {
        const { input, cases } = readForReference(problem, file);
        const text = await answer(displayName(file), input);
        if (output) outputs?.writeFile(output, text, { force });
        else if (!records) print(text);
        records?.add(output ? { file, output, cases } : { file, cases, text });
      }
      return solveEach(ask, (error) => error instanceof SetupError);
    });
  }

  function solveFile(file: string, source: ByteSource, output: string | undefined): void {
    const options = { onWarning: (text: string) => warn(`${displayName(file)}: ${text}`) };
    if (output) {
      let cases = 0;
      const write = (sink: ByteSink) => {
        cases = solveTo(problem, source, sink, options);
      };
      outputs?.writeFile(output, write, { force });
      records?.add({ file, output, cases });
    } else if (records) {
      for (const solved of solveCases(problem, source, options)) records.add({ file, ...solved });
    } else {
      solveTo(problem, source, print, options);
    }
  }

  const { watched, stop } = await watchReading(files);
  return solveEach(
    (file, output) => withSource(file, (source) => solveFile(file, watched(file, source), output)),
    (error) => !(error instanceof OutputLostError),
  ).finally(stop);
}

/** One JSON array, printed a record at a time. */
function jsonArray() {
  let count = 0;
  return {
    add: (record: object) => print(`${count++ === 0 ? "[" : ","}\n${JSON.stringify(record)}`),
    end: () => print(count === 0 ? "[]\n" : "\n]\n"),
  };
}

async function watchReading(files: readonly string[]) {
  const progress = await startProgress();
  const total = files.reduce((sum, file) => sum + (statsOf(file)?.size ?? 0), 0);
  let done = 0;
  return {
    stop: progress.stop,
    watched(file: string, source: ByteSource): ByteSource {
      const name = oneLine(displayName(file));
      return (into) => {
        const read = source(into);
        done += read;
        progress.update(
          done <= total ? done / total : undefined,
          `${Math.round(done / 1e6)} MB  ${name}`,
        );
        return read;
      };
    },
  };
}
