import { toText } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import type { Host } from "../host/files.ts";
import { basename, dirname, join } from "../host/paths.ts";
import { isSourceFile } from "../languages/table.ts";
import type { PackageFile, Source } from "./programs.ts";

const INCLUDE = /^\s*#\s*include\s*(?:"([^"]+)"|<(testlib\.h)>)/gm;
const IMPORT = /^\s*(?:from\s+(\w+)\s+import\b|import\s+([\w, ]+))/gm;

/** A program for a package, with the headers and Python modules that lie beside it. */
export function readSource(host: Host, path: string): Source {
  const { files } = host;
  if (!isSourceFile(path) || !files.stat(path)?.isFile()) {
    throw new SetupError(`a package holds source files, and ${path} is not one`);
  }
  const found = new Map<string, PackageFile>();
  const add = (name: string): boolean => {
    if (found.has(name)) return true;
    const file = join(dirname(path), name);
    if (name !== basename(name) || !files.stat(file)?.isFile()) return false;
    const content = files.read(file);
    found.set(name, { path: name, content });
    const code = toText(content);
    if (/\.py$/i.test(name)) {
      for (const [, from, modules] of code.matchAll(IMPORT)) {
        for (const module of (from ?? modules).split(",")) add(`${module.trim().split(" ")[0]}.py`);
      }
    } else {
      for (const [, quoted, header = quoted] of code.matchAll(INCLUDE)) {
        if (!add(header))
          host.onWarning(`${file} includes ${header}: only a header beside it is packed`);
      }
    }
    return true;
  };
  add(basename(path));
  const [{ content }, ...companions] = found.values();
  return { name: basename(path), content, companions };
}
