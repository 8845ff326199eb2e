import { listed } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import { basename, join, stemOf } from "../../host/paths.ts";
import type { FolderReader } from "../folder.ts";
import { filesIn, namesInFolder } from "../listing.ts";
import { answersBeside, isInput, textSample } from "../stored-tests.ts";

/** cph keeps a problem's limits and tests in one file under `.cph`. */
export const readCph: FolderReader = async ({ files }, folder, program) => {
  const stored = namesInFolder(files, join(folder, ".cph")).filter((name) =>
    /^(?!\._).*\.prob$/s.test(name),
  );
  const paths = stored.map((name) => join(folder, ".cph", name));
  // cph leaves the old file behind when a source is moved, so the newest one counts.
  const age = (path: string) => files.stat(path)?.mtimeMs ?? 0;
  const own = ofProgram(paths, cphOwner, program);
  const [path] = own.sort((a, b) => age(b) - age(a));
  if (!path) return {};
  const { parseSentProblem } = await import("../details.ts");
  const { details, samples } = parseSentProblem(files.read(path), path);
  const tests = samples
    .map(({ input, output }, at) => textSample(`${cphOwner(path)}-${at + 1}`, path, input, output))
    .filter((_, at) => samples[at].input.trim() !== "");
  return { tests, details, isShared: own.length < paths.length };
};

const cphOwner = (path: string): string =>
  stemOf(basename(path).replace(/^\.|(_[0-9a-f]+)?\.prob$/g, ""));

/** CP Editor keeps tests beside the sources. An input there with no answer is scratch work. */
export const readCpEditor: FolderReader = ({ files }, folder, program) => {
  const loose = filesIn(files, folder).filter(
    (path) => isInput(path) && answersBeside(files, path)[0],
  );
  const inputs = ofProgram(loose, (path) => /^(.+)_\d+\.in$/is.exec(basename(path))?.[1], program);
  return { inputs, isShared: inputs.length < loose.length };
};

/** Editors keep a whole contest in one folder, with each problem's tests named after its source. */
function ofProgram(
  paths: readonly string[],
  ownerOf: (path: string) => string | undefined,
  program: readonly string[],
): string[] {
  const owners = [...new Set(paths.flatMap((path) => ownerOf(path) ?? []))];
  if (owners.length < 2 || program.length === 0) return [...paths];
  const owner = program.map(stemOf).findLast((name) => owners.includes(name));
  if (owner) return paths.filter((path) => (ownerOf(path) ?? owner) === owner);
  throw new SetupError(
    `the folder holds tests for ${listed(owners, "and")}, and the program is named after none of them`,
  );
}
