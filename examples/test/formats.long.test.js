import { readFileSync } from "node:fs";
import { stress } from "gridsmith";
import { loadFormat } from "gridsmith/io";
import { expect, it } from "vitest";
import { example, gridsmith } from "../../scripts/test-support.js";
import { inProcess } from "./in-process.js";

async function refute(name, file) {
  const read = (path) => readFileSync(example(`formats/${name}/${path}`), "utf8");
  const options = { reference: inProcess(read("reference.js")), time: 50 };
  return (await stress(await loadFormat(read(file)), inProcess(read("wrong.js")), options))
    .counterexample;
}

it.each(["maze.format", "format.json"])(
  "shrinks %s to a 2 by 2 with S and G across the row's end",
  async (file) => {
    const found = await refute("maze", file);
    expect(found.input).toMatch(/^1\n2 2\n\.(S\nG|G\nS)\.\n$/);
    expect(found).toMatchObject({ output: "1\n", answer: "2\n", minimality: "smallest" });
  },
);

it("shrinks the range sums to the fewest numbers that just overflow", async () => {
  const found = await refute("range-sums", "format.json");
  expect(found).toMatchObject({ answer: `${2 ** 31}\n`, output: `${-(2 ** 31)}\n` });
  // Three or four numbers, and one query.
  expect(found.cells).toBeLessThanOrEqual(6);
});

it("shrinks the many-answer problem with its checker, from the command line", () => {
  const cwd = example("formats/two-colours");
  const args = ["format.json", "--reference", "reference.js", "--checker", "checker.js", "--json"];
  const { status, stdout } = gridsmith(["stress", ...args, "--time=40", "--", "wrong.js"], { cwd });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).counterexample).toMatchObject({ verdict: "WA", cells: 4 });
});
