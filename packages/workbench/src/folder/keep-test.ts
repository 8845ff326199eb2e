import type { Files } from "../host/files.ts";
import { join } from "../host/paths.ts";
import type { Folder } from "./folder.ts";
import { namesInFolder } from "./listing.ts";
import { KEPT_NAME } from "./stored-tests.ts";

export interface NewTest {
  readonly input: string;
  readonly answer?: string | Uint8Array;
}

/** Keeps a counterexample as a test, unless the folder has that input. Gives the input's path. */
export async function keepTest(files: Files, folder: Folder, test: NewTest): Promise<string> {
  const same = folder.tests.find((stored) => stored.read().input === test.input);
  return same?.paths[0] ?? addTest(files, folder.path, test, (number) => `${KEPT_NAME}-${number}`);
}

/** Writes a test under the first free name: in a setter's `data/secret`, or else in `test`. */
export async function addTest(
  files: Files,
  folder: string,
  { input, answer }: NewTest,
  nameAt: (number: number) => string,
): Promise<string> {
  const isSetters = ["data/sample", "data/secret", "solutions"].some((name) =>
    files.stat(join(folder, name))?.isDirectory(),
  );
  const [place, ending] = isSetters ? ["data/secret", "ans"] : ["test", "out"];
  const target = join(folder, place);
  const taken = new Set(
    namesInFolder(files, target).map((name) => name.replace(/\.\w+$/, "").toLowerCase()),
  );
  let number = 1;
  while (taken.has(nameAt(number).toLowerCase())) number++;
  const stem = join(target, nameAt(number));
  await files.create(`${stem}.in`, input);
  if (answer !== undefined) await files.create(`${stem}.${ending}`, answer);
  return `${stem}.in`;
}
