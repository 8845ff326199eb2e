// The rules of docs/architecture.md that take the catalogue's names, or a file's real path, to check.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { listProblems } from "gridsmith";
import { root } from "./bundle.js";
import { importCircles } from "./import-circles.js";

const LAYERS = { engine: 0, io: 1, picture: 1, infer: 2, testing: 2, problems: 3, workbench: 4 };
const PROBLEM_NAMES = listProblems().flatMap(({ id, aliases }) => [id, ...aliases]);
const SEES_THE_CATALOGUE = /^packages\/problems\/src\/(catalogue|directory|headings|index)\.ts$/;
const PROBLEM_FOLDER = /^packages\/problems\/src\/problems\/[^/]+\//;
const RULES = "packages/io/src/rules/";
const TELLS_KINDS_APART = /^packages\/io\/src\/rules\/([^/]+\/|kinds?\.ts$)/;
const OPENS_RULES = /^packages\/io\/src\/(rules\/kind|format\/rule)\.ts$/;

const imports = [];
const posix = (path) => path.replaceAll(sep, "/");

function brokenByImport(file, specifier) {
  const [kind, name] = file.split("/");
  const workspace = /^@gridsmith\/(\w+)/.exec(specifier)?.[1];
  if (workspace) {
    const below = LAYERS[workspace] < (kind === "apps" ? Infinity : LAYERS[name]);
    return (
      !below &&
      "imports point one way: apps, workbench, problems, testing and infer, io and picture, engine"
    );
  }
  if (!specifier.startsWith(".")) return false;
  const target = posix(join(dirname(file), specifier));
  if (!target.startsWith(`${kind}/${name}/`)) return "another package is imported by its name";
  imports.push([file, target]);
  if (TELLS_KINDS_APART.test(target) && !file.startsWith(RULES))
    return "code outside the rules asks a rule for what it needs, and names no kind";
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
  if (/\.sealed\b|[{,]\s*sealed\s*[,:}]/.test(source) && !OPENS_RULES.test(file))
    yield `${file} opens a rule's sealed part, which only its own folder is given`;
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
for (const circle of importCircles(imports)) {
  const steps = circle.map(([file, target]) => `\n  ${file} imports ${target}`);
  found.push(`imports point one way between folders, but these make a circle:${steps.join("")}`);
}
console.log(found.join("\n") || `${files.length} source files keep to the import rules.`);
process.exitCode = found.length > 0 ? 1 : 0;
