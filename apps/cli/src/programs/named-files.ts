import { readdirSync } from "node:fs";
import { listed, oneLine } from "@gridsmith/io";
import type { Placement } from "@gridsmith/workbench/host";
import { UsageError } from "../system/errors.ts";
import { statsOf } from "../system/inputs.ts";
import type { Executable } from "./languages/language.ts";
import type { ProcessResult } from "./launch/runner.ts";
import type { Workspace } from "./workspace.ts";

/** Not a path, and not a pattern, which some judges give in place of a name. */
const PLAIN_NAME = /^(?!\.\.?$)[^/\\:*?"<>|\p{Cc}]+$/u;

/** Keeps the names that a run's own folder can hold. A program that has any is started there. */
export function usablePlacement(workspace: Workspace, given: Placement): Placement {
  const [inputFile, outputFile] = [given.inputFile, given.outputFile].map((name) => {
    if (!name || PLAIN_NAME.test(name)) return name || undefined;
    workspace.note(`${oneLine(name)} is no plain file name, so a standard stream takes its place`);
    return undefined;
  });
  return { inputFile, outputFile, mayUseStreams: given.mayUseStreams };
}

/** All in the user's folder but the named files, for a command's relative paths. Windows lets few users make links. */
export function namesToLink({ inputFile, outputFile }: Placement): string[] {
  if (process.platform === "win32") return [];
  const named = [inputFile, outputFile].map((name) => name?.toLowerCase());
  return readdirSync(".").filter((name) => !named.includes(name.toLowerCase()));
}

const MISSES_A_FILE =
  /no such file|no module named|: not found|command not found|(can't|can ?not|could not|unable to) (find|open|access|cd)/i;

/** Throws for a command's run that may have failed only because it was not started in the user's folder. */
export function strayGuard({ name, links, outputFile }: Executable): (run: ProcessResult) => void {
  const savedAt = () => outputFile && statsOf(outputFile)?.mtimeMs;
  const before = savedAt();
  return ({ failure, stderr = "" }) => {
    if (!links || failure?.verdict !== "RE") return;
    const sign =
      stderr.split("\n").find((line) => MISSES_A_FILE.test(line)) ??
      (savedAt() !== before && `it wrote to the ${outputFile} in your folder`);
    if (!sign) return;
    throw new UsageError(
      oneLine(
        `cannot judge ${name}: ${sign}. With named files a run starts in a folder of its own, so give the source file, or use absolute paths and no cd`,
      ),
    );
  };
}

/** What to tell of a run that may have looked for its input, or left its output, in the wrong place. */
export function misplacement(
  name: string,
  { inputFile, outputFile, mayUseStreams }: Placement,
  { output, failure, made = [] }: ProcessResult,
): string | undefined {
  const [stray] = output.length === 0 ? made : [];
  if (stray) {
    const judged = outputFile ?? "standard output";
    return oneLine(`${name} wrote to ${stray}, but only ${judged} is judged`);
  }
  const uses = [inputFile && `read ${inputFile}`, outputFile && `write ${outputFile}`];
  const used = uses.flatMap((use) => use ?? []);
  if (used.length === 0 || mayUseStreams || failure?.verdict !== "RE") return undefined;
  return oneLine(`in this problem a program has to ${listed(used, "and")}`);
}
