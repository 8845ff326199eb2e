import { fstatSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Inference } from "@gridsmith/infer";
import {
  fileTest,
  INFERRED_FILE,
  infer,
  inferFolder,
  readFolder,
  readStatementFile,
  stamped,
  tellDoubts,
} from "@gridsmith/workbench/folder";
import { EXIT, UsageError } from "../system/errors.ts";
import { requireWritable } from "../system/folders.ts";
import { disk, host } from "../system/host.ts";
import { expandPaths, STDIN, statsOf } from "../system/inputs.ts";
import { writeFile } from "../system/outputs.ts";
import { print, printJson, say } from "../system/terminal.ts";
import type { INFER } from "../verbs/folders.ts";
import type { ArgsOf } from "../verbs/verb.ts";

type InferArgs = ArgsOf<typeof INFER>;

export async function run(args: InferArgs): Promise<number> {
  const { out, json, force } = args;
  const isToFile = out !== undefined && out !== "-";
  if (isToFile && !statsOf(out)) requireWritable(dirname(out));
  const inference = await inferenceFor(args);
  if (isToFile) {
    writeFile(out, await asSaved(inference, args, out), { force });
    say(`Wrote ${out}.`);
  } else if (!json) print(inference.notation);
  if (json) printJson(inference);
  else tellDoubts(host, inference);
  return EXIT.fine;
}

/** A folder's own format is stamped, just as if another command had inferred it. */
async function asSaved({ notation }: Inference, { statement, sample }: InferArgs, out: string) {
  const isOwn = statement && !sample && resolve(out) === resolve(statement, INFERRED_FILE);
  return isOwn ? stamped(disk, notation, await readFolder(host, statement)) : notation;
}

async function inferenceFor({ statement, sample }: InferArgs): Promise<Inference> {
  const samples = sample ? expandPaths(sample).map((path) => fileTest(disk, path)) : [];
  if (statement !== undefined && statsOf(statement)?.isDirectory()) {
    return inferFolder(disk, await readFolder(host, statement), samples);
  }
  if (statement?.endsWith(".in")) {
    throw new UsageError(`${statement} looks like a sample: give each one a --sample of its own`);
  }
  const isWanted =
    statement !== undefined || !sample || (!sample.includes(STDIN) && isRedirected());
  const text = isWanted ? await readStatementFile(disk, statement ?? STDIN) : "";
  if (text.trim() !== "") return infer(text, samples);
  if (samples.length === 0)
    throw new UsageError("the statement is empty, and there is no --sample");
  say("There is no statement, so the samples alone are read.");
  return infer(undefined, samples);
}

/** Samples need no statement, so one is awaited only from a shell's `<` or `|`. */
function isRedirected(): boolean {
  const stats = fstatSync(0);
  return stats.isFile() || stats.isFIFO();
}
