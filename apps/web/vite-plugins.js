import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { Marked } from "marked";
import { licences } from "../../scripts/bundle.js";

/**
 * `import file from "x?gzipped"` gives `{ address, bytes }` of a compressed copy. That halves Python
 * in the package and on hosts that do not compress. Some hosts would unpack a name that ends in .gz.
 */
export function gzippedAssets() {
  return {
    name: "gzipped-assets",
    enforce: "pre",
    load(id) {
      const [path, query] = id.split("?");
      if (query !== "gzipped") return null;
      const source = gzipSync(readFileSync(path));
      const file = this.emitFile({ type: "asset", name: `${basename(path)}.gzipped`, source });
      const code = `export default { address: import.meta.ROLLUP_FILE_URL_${file}, bytes: ${source.length} };`;
      return { code, moduleType: "js" };
    },
  };
}

const PYODIDE = `pyodide

Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at
https://github.com/pyodide/pyodide. It holds CPython, under the Python Software Foundation License
(https://docs.python.org/3/license.html).`;

/** Vite's own list of licences leaves out what only a worker imports. */
export function licenceFile() {
  const modules = new Set();
  const collect = {
    name: "collect-modules",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) modules.add(id.replaceAll("\\", "/"));
    },
  };
  const write = {
    name: "write-licences",
    generateBundle() {
      const source = `${licences([...modules])}\n\n${PYODIDE}\n`;
      this.emitFile({ type: "asset", fileName: "LICENSES.md", source });
    },
  };
  return { collect, write };
}

/** The manual's page on the notation, for the format pane to link to on any host. */
export function notationPage() {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const renderer = {
    // The manual's other pages are not published with the web page.
    link({ href, tokens }) {
      return href.startsWith("https:") ? false : this.parser.parseInline(tokens);
    },
  };
  return {
    name: "notation-page",
    generateBundle() {
      const body = new Marked({ renderer }).parse(read("../../docs/format-files.md"));
      const source = read("notation.html").replace("<!-- docs/format-files.md -->", () => body);
      this.emitFile({ type: "asset", fileName: "notation.html", source });
    },
  };
}

/**
 * The first screen's problem has only bounds, so the other kinds of rule, and each that is added,
 * stay out of the first load. The page fetches them with any other problem. Workers have them all.
 */
export function comparisonsFirst() {
  const FIRST = "\0first-kinds";
  let compare;
  return {
    name: "comparisons-first",
    enforce: "pre",
    resolveId(source, importer) {
      if (source !== "./kinds.ts" || !importer?.endsWith("/rules/checking.ts")) return null;
      compare = importer.replace(/checking\.ts$/, "compare/check.ts");
      return FIRST;
    },
    load: (id) => (id === FIRST ? `export { compare } from ${JSON.stringify(compare)};` : null),
  };
}

/** Files of `packages/io/src` that reading the first screen's problem never calls, with their exports. */
const LATE_FILES = {
  "format/apart.ts": "screenFor, sidesApart",
  "format/lists.ts": "gatherList, turnAt",
  "format/tallies.ts": "tallyOf",
  "notation/lists.ts": "asList, requireBuildable",
  "notation/output.ts": "assembleOutput, namesOutput",
  "notation/subtasks.ts": "assembleWithSubtasks, takeSubtasks",
  "read/numbers-reader.ts": "NumbersReader",
  "read/plain-turns.ts": "plainTurns",
  "read/run-reader.ts": "measuringReader, runReader",
  "syntax/arguments.ts": "Arguments",
};

/**
 * Keeps those files out of the first load too. The parser, the evaluator, the lines and the checker import empty
 * bindings in their place, which are filled when the other kinds of rule are fetched.
 */
export function plainReadersFirst() {
  const BINDINGS = "\0late-bindings";
  const files = Object.entries(LATE_FILES);
  const names = Object.values(LATE_FILES).join(", ");
  const pathOf = (file) => fileURLToPath(new URL(`../../packages/io/src/${file}`, import.meta.url));
  return {
    name: "plain-readers-first",
    enforce: "pre",
    resolveId(source, importer = "") {
      const isEarly =
        /\/io\/src\/(format\/evaluate\.ts|layout\/|notation\/|rules\/checker\.ts)/.test(importer);
      const isLate = files.some(([file]) => join(importer, "..", source) === pathOf(file));
      return source === "late-bindings" || (isEarly && isLate) ? BINDINGS : null;
    },
    load: (id) =>
      id === BINDINGS
        ? `export let ${names}; export const fill = (all) => ({ ${names} } = all);`
        : null,
    transform(code, id) {
      if (!id.endsWith("/state/rule-kinds.ts")) return null;
      const imports = files.map(
        ([file, own]) => `import { ${own} } from ${JSON.stringify(pathOf(file))};`,
      );
      return [
        code,
        ...imports,
        'import { fill } from "late-bindings";',
        `fill({ ${names} });`,
      ].join("\n");
    },
  };
}
