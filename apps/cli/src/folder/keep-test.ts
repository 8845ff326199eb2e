import { join } from "node:path";
import { makeFolder } from "../system/folders.ts";
import { statsOf } from "../system/inputs.ts";
import { writeNew } from "../system/outputs.ts";
import type { Folder } from "./folder.ts";
import { namesIn } from "./listing.ts";
import { KEPT_NAME } from "./stored-tests.ts";

interface NewTest {
  readonly input: string;
  readonly answer?: string | Uint8Array;
}

/** Keeps a counterexample as a test, unless the folder has that input. Gives the input's path. */
export function keepTest(folder: Folder, test: NewTest): string {
  const same = folder.tests.find((stored) => stored.read().input === test.input);
  return same?.paths[0] ?? addTest(folder.path, test, (number) => `${KEPT_NAME}-${number}`);
}

/** Writes a test under the first free name: in a setter's `data/secret`, or else in `test`. */
export function addTest(
  folder: string,
  { input, answer }: NewTest,
  nameAt: (number: number) => string,
): string {
  const isSetters = ["data/sample", "data/secret", "solutions"].some((name) =>
    statsOf(join(folder, name))?.isDirectory(),
  );
  const [place, ending] = isSetters ? ["data/secret", "ans"] : ["test", "out"];
  const target = join(folder, place);
  makeFolder(target);
  const taken = new Set(namesIn(target).map((name) => name.replace(/\.\w+$/, "").toLowerCase()));
  let number = 1;
  while (taken.has(nameAt(number).toLowerCase())) number++;
  const stem = join(target, nameAt(number));
  writeNew(`${stem}.in`, input);
  if (answer !== undefined) writeNew(`${stem}.${ending}`, answer);
  return `${stem}.in`;
}
