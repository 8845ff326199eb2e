import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  asFile,
  DETAILS_FILE,
  type Details,
  detailsText,
  readDetails,
  type SentProblem,
} from "@gridsmith/workbench/folder";
import { attempt } from "../system/errors.ts";
import { disk } from "../system/host.ts";
import { writeNew } from "../system/outputs.ts";

const LONGEST_NAME = 48;
const DEVICES_ON_WINDOWS = /^(con|prn|aux|nul|(com|lpt)\d)$/;

/** Makes a new folder for a problem, unless an earlier click has. Changes nothing that is there. */
export function saveProblem(
  parent: string,
  { details, samples }: SentProblem,
): { path: string; isNew: boolean } {
  const name = folderName(details.title);
  let path = join(parent, name);
  for (let number = 2; lstatSync(path, { throwIfNoEntry: false }); number++) {
    if (holds(path, details)) return { path, isNew: false };
    path = join(parent, `${name}-${number}`);
  }
  attempt(`make the folder ${path}`, () => mkdirSync(path));
  try {
    mkdirSync(join(path, "test"));
    samples.forEach(({ input, output }, at) => {
      const stem = join(path, "test", `sample-${at + 1}`);
      writeNew(`${stem}.in`, asFile(input));
      writeNew(`${stem}.out`, asFile(output));
    });
    writeNew(join(path, DETAILS_FILE), detailsText(details));
  } catch (error) {
    rmSync(path, { recursive: true, force: true });
    throw error;
  }
  return { path, isNew: true };
}

/** Letters, digits and dashes alone, so that no title can be a path, an option or a command. */
function folderName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["problem"];
  const name = [...words.join("-")].slice(0, LONGEST_NAME).join("").replace(/-$/, "");
  return DEVICES_ON_WINDOWS.test(name) ? `problem-${name}` : name;
}

function holds(folder: string, { title, source, url }: Details): boolean {
  try {
    const stored = readDetails(disk, join(folder, DETAILS_FILE));
    return stored.title === title && stored.source === source && stored.url === url;
  } catch {
    // Whatever it is, it is not this problem's folder, and is left alone.
    return false;
  }
}
