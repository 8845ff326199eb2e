import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { aspectOf, CHARACTER_WIDTH, draw, groupLetters, highlight, trace } from "../src/picture.ts";
import { PATH_WIDTH, pathOutline } from "../src/render/paths.ts";
import { stepsToSvg } from "../src/render/svg.ts";
import { pictureToText, stepsToText } from "../src/render/text.ts";
import { wrap } from "../src/render/wrap.ts";

const digits = draw({ rows: 2, cols: 2 }, (row, col) => ({
  label: `${2 * row + col}`,
  tone: "number",
}));
const steps = [
  {
    text: "Look.",
    picture: highlight(digits, [{ row: 1, col: 0 }], { tone: "wrong", meaning: "here" }),
  },
];

it("says the same without colour as with it", () => {
  const plain = "1. Look.\n\n   1 | 0  1\n   2 |[2] 3\n\n   [2] here\n";
  expect(stepsToText(steps, false)).toBe(plain);
  expect(stepsToText(steps, true)).toContain("\x1b[48;5;");
  expect(stripVTControlCharacters(stepsToText(steps, true)).replace(/ +$/gm, "")).toBe(plain);
});

it("keeps text as text", async () => {
  const text = '<script>"&\x1b[2J';
  const hostile = [
    { text, picture: draw({ rows: 1, cols: 1 }, () => ({ label: text, tone: "open" })) },
    {
      text,
      picture: {
        cells: [],
        legend: [],
        graph: {
          vertices: [{ label: text, note: text }],
          edges: [{ from: 0, to: 0, label: text }],
          isDirected: false,
        },
      },
    },
  ];
  expect(await stepsToSvg(text, hostile)).not.toContain("<script");
  expect((await stepsToSvg(text, hostile)) + stepsToText(hostile, false)).not.toContain("\x1b");
});

it("wraps between words, but not inside an equation", () => {
  expect(wrap("so then P = 27 and no more", 10)).toEqual(["so then", "P = 27 and", "no more"]);
  expect(wrap("that is 3 + 6 = 9", 10)).toEqual(["that is", "3 + 6 = 9"]);
  expect(wrap("go RRRRDDDDLLLL.", 8)).toEqual(["go RRRRD", "DDDLLLL."]);
});

function walked(rows, places, tone = "route") {
  const shape = { rows: rows.length, cols: rows[0].length };
  const board = draw(shape, (row, col) => ({ label: rows[row][col], tone: "open" }));
  const cells = places.split(" ").map((place) => ({ row: +place[0], col: +place[1] }));
  return trace(board, [{ cells, tone, meaning: "way" }]);
}

it("draws a path as a line, around the labels that say something", () => {
  const picture = walked(["A..", "##.", "..."], "00 01 02 12 22 21");
  const plain = "   1 | A─────┐\n   2 | #  #  │\n   3 | .  ←──┘\n\n   ──→ way\n";
  expect(pictureToText(picture, false)).toBe(plain);
  expect(stripVTControlCharacters(pictureToText(picture, true)).replace(/ +$/gm, "")).toBe(plain);
  expect(pictureToText(walked(["M.."], "00 01 02", "chase"), false)).toContain("M═════→");
});

it("makes room for a line between two labels", () => {
  expect(pictureToText(walked(["A", "B"], "00 10"), false)).toContain("1 | A\n     | ↓\n   2 | B");
  expect(pictureToText(walked(["AB"], "01 00"), false)).toContain("1 | A←─B");
});

it("points an arrow at a marked cell", () => {
  const ending = (places, col) =>
    pictureToText(
      highlight(walked(["AB"], places), [{ row: 0, col }], { tone: "wrong", meaning: "" }),
      false,
    );
  expect(ending("00 01", 1)).toContain("1 | A→[B]");
  expect(ending("01 00", 0)).toContain("1 |[A]←B");
});

it.each([1, 2, 4, 10])("keeps an arrow clear of numbers of %i digits", (digits) => {
  const picture = walked([["8".repeat(digits), "8".repeat(digits)]], "00 01");
  const aspect = aspectOf(picture);
  const outline = pathOutline(picture, picture.paths[0], aspect);
  const across = [...outline.matchAll(/[ML]([\d.]+)/g)].map(([, x]) => Number(x));
  const half = (digits * CHARACTER_WIDTH + PATH_WIDTH) / 2;
  expect(Math.min(...across)).toBeGreaterThan(0.5 * aspect + half);
  expect(Math.max(...across)).toBeLessThan(1.5 * aspect - half);
});

it("outlines a path up to the edge that it leaves by, and keeps it when cells are marked", async () => {
  const picture = highlight(walked(["A."], "00 01 02"), [{ row: 0, col: 0 }], {
    tone: "wrong",
    meaning: "here",
  });
  const outline = "M1 0.5L1.5 0.5M1.5 0.5L1.95 0.5M1.8 0.65L1.95 0.5L1.8 0.35";
  expect(pathOutline(picture, picture.paths[0], 1)).toBe(outline);
  expect(await stepsToSvg("", [{ text: "", picture }])).toContain(`<path d="${outline}"`);
});

it("states the question in a drawing", async () => {
  expect(await stepsToSvg("Title", steps, undefined, "Is 1 < 2?")).toContain(
    ">Is 1 &#60; 2?</text>",
  );
});

it("letters things as a spreadsheet does its columns", () => {
  expect([0, 25, 26, 701, 702].map(groupLetters)).toEqual(["A", "Z", "AA", "ZZ", "AAA"]);
});
