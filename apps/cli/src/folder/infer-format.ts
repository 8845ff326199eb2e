import { join } from "node:path";
import type { Inference } from "@gridsmith/infer";
import { counted, listed } from "@gridsmith/io";
import { reasonOf, UsageError } from "../system/errors.ts";
import { writeFile } from "../system/outputs.ts";
import { indented, say, warn } from "../system/terminal.ts";
import type { Folder } from "./folder.ts";
import { INFERRED_FILE, stamped } from "./stamp.ts";
import { infer, readStatement } from "./statement.ts";

export interface FormatText {
  readonly path: string;
  readonly text: string | Uint8Array;
}

export async function inferFolder(
  { path, statements: [statement], tests }: Folder,
  moreSamples: Folder["tests"] = [],
): Promise<Inference> {
  // The statement's own samples need not be given to it again.
  const given = tests.filter(({ kind, paths }) => kind === "sample" && paths[0] !== statement);
  const samples = [...given, ...moreSamples];
  if (statement === undefined && samples.length === 0) {
    throw new UsageError(
      `the folder ${path} has no .format file, and no statement.* or samples to infer one from`,
    );
  }
  return infer(statement && readStatement(statement), samples);
}

/** Infers a folder's format, shows it, and saves it for the user to edit. */
export async function supplyFormat(folder: Folder): Promise<FormatText> {
  return saveFormat(folder, await inferFolder(folder));
}

export function saveFormat(folder: Folder, inference: Inference, force?: boolean): FormatText {
  const { notation } = inference;
  const path = join(folder.path, INFERRED_FILE);
  say(`The format, as read from ${folder.statements[0] ?? "the samples alone"}:\n`);
  say(indented(notation));
  try {
    if (folder.isShared) say("It is not saved, since other problems share the folder.");
    else {
      writeFile(path, stamped(notation, folder), { force });
      say(`Saved as ${path}, which is yours to edit. Your edits are never overwritten.`);
    }
  } catch (error) {
    warn(reasonOf(error));
  }
  sayDoubts(inference);
  say("");
  return { path, text: notation };
}

export function sayDoubts({ guessed, unstated }: Inference): void {
  const doubts = [
    guessed.length > 0 && `${counted(guessed.length, "line")} marked "guessed"`,
    unstated.length > 0 && `${counted(unstated.length, "sentence")} marked "unstated"`,
  ].filter((doubt) => doubt !== false);
  if (doubts.length > 0) say(`Check against the statement: ${listed(doubts, "and")}.`);
}
