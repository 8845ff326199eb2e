import { explanationToSvg } from "@gridsmith/testing";
import { expect, it } from "vitest";
import { check, explain, listProblems } from "../../workbench/src/public.ts";
import { findProblem } from "../src/catalogue.ts";

const drawn = ({ picture }) =>
  picture.cells
    .map((row) => row.map(({ label, marked }) => (marked ? `[${label}]` : label)).join(""))
    .join("/");
const pictures = (...args) =>
  explain(...args)
    .steps.filter(({ picture }) => picture)
    .map(drawn);
const prose = (...args) =>
  explain(...args)
    .steps.map(({ text }) => text)
    .join(" ");

it("uncovers a census board step by step", () => {
  expect(pictures("mine-census", "2\n1\n0\n3\n0##\n000\n#00\n", { case: 2 })).toEqual([
    "???/???/???",
    "?##/???/#??",
    "1##/232/#10",
    "P##/PPP/#PQ",
  ]);
});

it("sums a full target ring by ring", () => {
  expect(prose("target-practice", `1\n${"XXXXXXXXXX\n".repeat(10)}`)).toContain(
    "36×1 + 28×2 + 20×3 + 12×4 + 4×5 = 220",
  );
});

it("shows which mine of a strip touches which cells, or why none can", () => {
  expect(pictures("mine-strip", "1\n8\n").at(-1)).toBe("*AB*B/AABBB");
  expect(prose("mine-strip", "1\n8\n")).toContain("1×3 + 1×2 = 5 columns");
  expect(prose("mine-strip", "1\n9\n")).toContain("would have to touch 9, 6 or 3 cells");
  expect(pictures("mine-strip", "1\n4\n")).toEqual(["*AB*BC*/AABBBCC", "*2/13"]);
  expect(prose("mine-strip", "1\n4\n")).toContain("The nearest try stops at 3.");
  expect(pictures("mine-strip", "1\n9999999\n")).toHaveLength(1);
});

it("states the question with the case's numbers", () => {
  expect(explain("mine-strip", "1\n4\n").question).toMatch(/^Build a field .* Here k = 4\.$/);
});

it("shows where a count comes from", () => {
  expect(pictures("mine-hints", "1 4\n#.#.\n")).toEqual(["#?#?", "[#][2][#]?", "#2#1"]);
});

it("points at the first contradiction", () => {
  expect(pictures("mine-audit", "1 4\n1*2.\n").at(-1)).toBe("1[*][2].");
  expect(prose("mine-audit", "1 4\n1*2.\n")).toContain("the 2 at row 1, column 3 touches 1 mine");
});

it("shows each region and the numbers left over", () => {
  expect(pictures("min-clicks", "1\n3\n..*\n..*\n**.\n").at(-1)).toBe("A2*/24*/**[2]");
});

it("plays the cascade, or shows what it would miss", () => {
  expect(pictures("one-click", "1\n1 4 1\n")).toEqual(["???*", "[0]??*", "[0]0?*", "[0]01*"]);
  expect(pictures("one-click", "1\n2 3 1\n")).toEqual(["[0]1[?]/01*"]);
  expect(prose("one-click", "1\n2 3 1\n")).toContain("5 is odd");
});

it("draws up to 10,000 cells, whatever the other cases hold", () => {
  const input = "2\n101 100 0\n100 100 0\n";
  expect(() => explain("one-click", input)).toThrow("at most 10,000 cells");
  expect(explain("one-click", input, { case: 2 }).steps[0].picture.cells).toHaveLength(100);
  expect(() => explain("one-click", input, { case: 3 })).toThrow(
    "no case 3: the input holds 2 cases",
  );
});

it("says how to lay out a board for one click, so that doing as it says wins", () => {
  /** The rows' lengths, taken from the sentence alone. */
  function lengthsIn(text, cols) {
    const [, two] = /two rows of (\d+)/.exec(text) ?? [];
    const [, full = 0] = /(\d+) full rows?/.exec(text) ?? [];
    const others = [...text.matchAll(/row of (\d+)/g)].map(([, length]) => length);
    return [...(two ? [two, two] : Array(Number(full)).fill(cols)), ...others].map(Number);
  }
  for (let rows = 2; rows <= 6; rows++) {
    for (let cols = 2; cols <= 6; cols++) {
      for (let mines = 1; mines < rows * cols - 1; mines++) {
        const input = `1\n${rows} ${cols} ${mines}\n`;
        const { steps, answer } = explain("one-click", input);
        if (answer.includes("Impossible")) continue;
        expect(steps[0].text).toContain("first two rows are equally long");
        const lengths = lengthsIn(steps.find(({ text }) => text.endsWith("the rest.")).text, cols);
        const board = Array.from({ length: rows }, (_, row) =>
          ".".repeat(lengths[row] ?? 0).padEnd(cols, "*"),
        );
        const output = `Case #1:\nc${board.join("\n").slice(1)}\n`;
        expect(check("one-click", input, output).verdict, input).toBe("AC");
      }
    }
  }
});

it("draws each side of a race on its own numbers", () => {
  const race = (input) => explain("monsters", input).steps.slice(3);
  const escaping = race("3 6\n######\n#MA...\n######\n");
  expect(escaping.map(drawn)).toEqual(["######/#MA23[4]/######", "######/#MA12[3]/######"]);
  const caught = race("3 5\n##.##\n#A.M#\n#####\n");
  expect(caught.map(drawn)).toEqual(["##[2]##/#A1M#/#####", "##[2]##/#A1M#/#####"]);
  expect(
    [...escaping, ...caught].map(({ picture }) => picture.paths.map(({ tone }) => tone)),
  ).toEqual([["chase"], ["route"], ["route"], ["chase"]]);
});

it("numbers B when the wave reaches it", () => {
  const { steps } = explain("labyrinth", "1 4\nA..B\n");
  expect(drawn(steps.find(({ text }) => text.includes("reaches B")))).toBe("A12[3]");
});

it("draws the arrows that it says to follow", () => {
  const { text, picture } = explain("watersheds", "1\n1 3\n3 2 1\n").steps[2];
  expect(text).toContain("arrows");
  expect(picture.paths.map(({ cells }) => cells.map(({ col }) => col))).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

it("explains the query that is asked for", () => {
  const input = "2 2\n*.\n**\n1 1 1 1\n2 1 2 2\n";
  expect(pictures("forest-queries", input)[0]).toBe("[*]./**");
  expect(pictures("forest-queries", input, { query: 2 })[0]).toBe("*./[*][*]");
  expect(prose("forest-queries", input, { query: 2 })).toContain("Query 2 holds 3 - 1 - 0 + 0 = 2");
  expect(() => explain("forest-queries", input, { query: 3 })).toThrow("holds 2 queries");
  expect(() => explain("mine-strip", "1\n1\n", { query: 1 })).toThrow("not explained query by");
});

it("makes the cell that a sentence names the subject of its picture", () => {
  let named = 0;
  for (const { id, samples } of listProblems()) {
    for (const { text, picture } of samples.flatMap(({ input }) => explain(id, input).steps)) {
      const cell = [...text.matchAll(/row (\d+), column (\d+)/g)].at(-1);
      if (!cell) continue;
      named++;
      expect(picture.subject, text).toMatchObject({ row: cell[1] - 1, col: cell[2] - 1 });
    }
  }
  expect(named).toBeGreaterThan(10);
});

it("writes out a long path in a drawing", async () => {
  const input = `3 100\nA${".".repeat(99)}\n${"#".repeat(99)}.\nB${".".repeat(99)}\n`;
  const svg = await explanationToSvg(findProblem("labyrinth"), explain("labyrinth", input));
  const path = `${"R".repeat(99)}DD${"L".repeat(99)}`;
  expect(svg.replace(/<[^>]*>|\n/g, "")).toContain(`Answer: YES 200 ${path}`);
});
