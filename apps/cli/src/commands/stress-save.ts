import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Counterexample } from "@gridsmith/testing/stress";
import { answersBeside, isInput, keepTest } from "@gridsmith/workbench/folder";
import type { Opened } from "@gridsmith/workbench/open";
import { sha256 } from "../system/cache.ts";
import { UsageError } from "../system/errors.ts";
import { requireWritable } from "../system/folders.ts";
import { disk } from "../system/host.ts";
import { statsOf } from "../system/inputs.ts";
import { writeFile, writeNew } from "../system/outputs.ts";
import { digestOf, requireReplaceable } from "../system/ownership.ts";
import { remember } from "../system/remembered.ts";
import { say } from "../system/terminal.ts";
import type { SHRINK } from "../verbs/searching.ts";
import type { ArgsOf } from "../verbs/verb.ts";
import { isShownWhole } from "./stress-report.ts";

type SaveArgs = Pick<
  ArgsOf<typeof SHRINK>,
  "problem" | "save" | "svg" | "keep" | "noRemember" | "json" | "force"
>;

/** Refuses, before any time is spent, a place where the counterexample cannot or must not go. */
export function checkDestinations({ args, folder }: Opened<SaveArgs>): void {
  const { save, svg, keep, force } = args;
  if (keep && !folder) throw new UsageError("--keep needs a problem folder; --save FILE does not");
  if (keep && folder?.isShared) {
    throw new UsageError(
      "other problems share the folder, and --keep would test them too: use --save FILE",
    );
  }
  if (save !== undefined && svg !== undefined && resolve(save) === resolve(svg)) {
    throw new UsageError("--save and --svg name the same file");
  }
  for (const path of [save, svg]) if (path !== undefined) checkDestination(path, force);
}

function checkDestination(save: string, force?: boolean): void {
  if (!statsOf(dirname(save))?.isDirectory()) {
    throw new UsageError(`cannot save to ${save}: there is no such folder`);
  }
  if (statsOf(save)?.isDirectory()) throw new UsageError(`cannot save to ${save}: it is a folder`);
  if (statsOf(save)?.isFile() !== false) requireWritable(dirname(save));
  const answers = answersTo(save);
  if (force) return;
  requireReplaceable(save);
  for (const path of answers) {
    requireReplaceable(
      path,
      undefined,
      `delete ${path}, which would pass for the answer to ${save}`,
    );
  }
}

/** No answer may outlive its input. */
const answersTo = (path: string): string[] => (isInput(path) ? answersBeside(disk, path) : []);

/** Writes the input wherever the options say, and somewhere new if it would otherwise be lost. */
export async function storeFailure(opened: Opened<SaveArgs>, found: Counterexample): Promise<void> {
  const {
    folder,
    args: { save, keep, json, force },
  } = opened;
  const { input, answer, blame } = found;
  const isRemembered = isAboutProgram(found) && remember(opened, input);
  if (save !== undefined) {
    const outdated = answersTo(save);
    writeFile(save, input, { force, outdated });
    say(`Saved the input to ${save}.`);
    for (const path of outdated) say(`Deleted ${path}, the answer to what was there before.`);
  }
  const canKeep = folder !== undefined && blame === "program";
  if (canKeep && keep) say(`Kept the input as ${await keepTest(disk, folder, { input, answer })}.`);
  else if (save === undefined && !json && !isShownWhole(input)) {
    say(`The input is too long to show. Saved it to ${saveAnywhere(input)}.`);
  }
  if (keep && !canKeep) say("The input was not kept, as the program is not known to be at fault.");
  if (keep || json || /^test\.[^-]*$/.test(found.origin)) return;
  const hints = [
    isRemembered && "The next search tries it first.",
    canKeep && !folder.isShared && "With --keep it becomes a test of the folder.",
  ].filter(Boolean);
  if (hints.length > 0) say(hints.join(" "));
}

const isAboutProgram = ({ verdict }: Counterexample) => verdict !== "FAIL" && verdict !== "DOUBT";

/** The counterexamples of several programs, of which `--keep` keeps each proven input once. */
export async function storeFailures(
  failures: readonly [Opened<SaveArgs>, Counterexample | undefined][],
): Promise<void> {
  const kept = new Set<string>();
  for (const [opened, found] of failures) {
    if (!found || !isAboutProgram(found)) continue;
    remember(opened, found.input);
    const { args, folder } = opened;
    if (!args.keep || !folder || found.blame !== "program" || kept.has(found.input)) continue;
    kept.add(found.input);
    say(`Kept an input as ${await keepTest(disk, folder, found)}.`);
  }
}

function saveAnywhere(input: string): string {
  try {
    return saveUnderFreeName(".", input);
  } catch {
    // The working folder may be read-only.
    return saveUnderFreeName(tmpdir(), input);
  }
}

function saveUnderFreeName(folder: string, input: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `failing-${number}.in`);
    if (statsOf(path)?.isFile() && digestOf(path) === sha256(input)) return path;
    if (statsOf(path)) continue;
    writeNew(path, input);
    return path;
  }
}
