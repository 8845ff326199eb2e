// The types of cases follow the notation apart from its parser. This holds them to the parser.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { isWide, parseNotation } from "../../packages/io/src/index.ts";
import { NOTATIONS } from "../../packages/testing/test/samples.js";
import { folderWith, root } from "../../scripts/test-support.js";

const files = ["examples", "scripts/bench/bugs", "packages/io/test/stored"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".format"))
    .map((name) => readFileSync(join(root, folder, name), "utf8")),
);

function typeOf(format) {
  const fields = format.variables
    .filter((variable) => variable !== format.counter)
    // A branch has a name that can be written only after `either as`.
    .filter(({ implicit, name }) => implicit !== "index" && !name.includes("#"))
    .map(({ name, slot, shape, symbols, scope }) => {
      const wide = !symbols && isWide(format.ranges[slot]);
      const grid = symbols?.length === 2 ? "BitGrid" : "NumberGrid";
      const [narrowType, wideType] = shape.length > 0 ? [grid, "Table"] : ["number", "Whole"];
      const within = (type, { count }) => (count ? `(${type})[]` : `${type} | undefined`);
      return `${name}: ${scope.reduceRight(within, wide ? wideType : narrowType)}`;
    });
  return `{ ${fields.join("; ")} }`;
}

it("gives each name the type of the values that are read for it", () => {
  const library = (name) => JSON.stringify(join(root, `dist/library/types/${name}/src/public.js`));
  const checks = [...files, ...NOTATIONS].map((notation) => {
    const wanted = typeOf(parseNotation(notation));
    const inferred = `CaseOf<Format<${JSON.stringify(notation)}>>`;
    return `between<${wanted}, ${inferred}, ${wanted}>();`;
  });
  const lines = [
    `import type { BitGrid, NumberGrid } from ${library("engine")};`,
    `import type { CaseOf, Format, Table, Whole } from ${library("io")};`,
    "declare function between<Least extends Type, Type extends Most, Most>(): void;",
    ...checks,
  ];
  const options = "--noEmit --strict --module preserve --target es2022 main.ts".split(" ");
  const { stdout, status } = spawnSync(
    process.execPath,
    [join(root, "node_modules/typescript/bin/tsc"), ...options],
    { cwd: folderWith({ "main.ts": lines.join("\n") }), encoding: "utf8" },
  );
  const faulty = [...stdout.matchAll(/^main\.ts\((\d+),/gm)].map(([, line]) => lines[line - 1]);
  expect({ faulty, stdout, status }).toEqual({ faulty: [], stdout: "", status: 0 });
});
