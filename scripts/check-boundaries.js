// The rules of docs/architecture.md that take the catalogue's names, or a file's real path, to check.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { listProblems } from "gridsmith";
import { root } from "./bundle.js";

const LAYERS = { engine: 0, io: 1, picture: 1, infer: 2, testing: 2, problems: 3 };
const PROBLEM_NAMES = listProblems().flatMap(({ id, aliases }) => [id, ...aliases]);
const SEES_THE_CATALOGUE = /^packages\/problems\/src\/(catalogue|directory|headings|index|public)\.ts$/;
const PROBLEM_FOLDER = /^packages\/problems\/src\/problems\/[^/]+\//;

const posix = (path) => path.replaceAll(sep, "/");

function brokenByImport(file, specifier) {
  const [kind, name] = file.split("/");
  const workspace = /^@gridsmith\/(\w+)/.exec(specifier)?.[1];
  if (workspace) {
    const below = LAYERS[workspace] < (kind === "apps" ? Infinity : LAYERS[name]);
    return (
      !below && "imports point one way: apps, problems, testing and infer, io and picture, engine"
    );
  }
  if (!specifier.startsWith(".")) return false;
  const target = posix(join(dirname(file), specifier));
  if (!target.startsWith(`${kind}/${name}/`)) return "another package is imported by its name";
  if (SEES_THE_CATALOGUE.test(file)) return false;
  if (SEES_THE_CATALOGUE.test(target)) return "operations and problems never import the catalogue";
  const folder = PROBLEM_FOLDER.exec(target)?.[0];
  return folder && !file.startsWith(folder) && "only the catalogue imports a problem";
}

function* complaints(file) {
  const source = readFileSync(join(root, file), "utf8");
  for (const [, specifier] of source.matchAll(/(?:\bfrom |\bimport[ (])"([^"]+)"/g)) {
    const rule = brokenByImport(file, specifier);
    if (rule) yield `${file} imports ${specifier}, but ${rule}`;
  }
  const named =
    !file.startsWith("packages/problems/") &&
    PROBLEM_NAMES.find((name) => source.includes(`"${name}"`));
  if (named) yield `${file} names the problem ${named}, which only packages/problems may`;
}

const files = ["packages", "apps"]
  .flatMap((kind) =>
    readdirSync(join(root, kind), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join(root, kind, name, "src")),
  )
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) =>
      posix(relative(root, join(folder, file))),
    ),
  )
  .filter((file) => /\.tsx?$/.test(file));
const found = files.flatMap((file) => [...complaints(file)]);
console.log(found.join("\n") || `${files.length} source files keep to the import rules.`);
process.exitCode = found.length > 0 ? 1 : 0;
