import { type ByteSink, type ByteSource, oneLine } from "@gridsmith/io";
import { solveCases, solveTo } from "@gridsmith/testing";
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

export type SolveArgs = ArgsOf<typeof SOLVE>;

export async function run(given: SolveArgs): Promise<number> {
  const { problem, args } = await openProblem(host, given);
  const { paths, outDir, json, force } = args;
  const files = expandPaths(paths);
  const answers = outDir === undefined ? undefined : answerPaths(files, outDir);
  if (outDir !== undefined) makeFolder(outDir);
  if (!problem.solver || args.reference !== undefined) {
    return (await import("./solve-by-reference.ts")).solveByReference(
      problem,
      args,
      files,
      answers,
    );
  }
  const { watched, stop } = await watchReading(files);
  // Digests are slow to load, and a plain solve needs none.
  const outputs = answers && (await import("../system/outputs.ts"));
  const records = json ? jsonArray() : undefined;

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

  let status: number = EXIT.fine;
  for (const [index, file] of files.entries()) {
    try {
      withSource(file, (source) => solveFile(file, watched(file, source), answers?.[index]));
    } catch (error) {
      if (error instanceof OutputLostError) throw error;
      reportError(error);
      records?.add({ file, error: reasonOf(error) });
      status = EXIT.usage;
    }
  }
  stop();
  records?.end();
  return status;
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
