import styles from "ansi-styles";
import type { Cell, Palette, Picture, Step, Tone } from "../picture.ts";
import { graphToText } from "./graph-text.ts";
import { inert } from "./inert.ts";
import { coloursOf } from "./palette.ts";
import { isBlank, pathKeys } from "./paths.ts";
import { crossing, DOWN, glyphOf, LEFT, type Link, linksOf, RIGHT, UP } from "./text-paths.ts";
import { wrap } from "./wrap.ts";

const WIDTH = 76;

/** Steps for a terminal. Without colour, the labels and brackets carry the same meaning. */
export function stepsToText(steps: readonly Step[], colour: boolean, palette?: Palette): string {
  const blocks = steps.map(({ text, picture }, index) => {
    const sentence = `${index + 1}. ${wrap(inert(text), WIDTH).join("\n   ")}\n`;
    return picture ? `${sentence}\n${pictureToText(picture, colour, palette)}` : sentence;
  });
  return blocks.join("\n");
}

export function pictureToText(picture: Picture, colour: boolean, palette?: Palette): string {
  const { cells, legend, graph } = picture;
  if (graph) return graphToText(graph);
  const paint: Paint = (text, cell, line) => (colour ? painted(text, cell, line, palette) : text);
  const width = cells.flat().reduce((most, { label }) => Math.max(most, inert(label).length), 1);
  const margin = String(cells.length).length;
  const links = linksOf(picture);
  const goesDown = (row: number, col: number) => ((links[row][col]?.sides ?? 0) & DOWN) !== 0;
  // Between two labels, one above the other, a line needs a row of its own.
  const spaced = cells
    .slice(1)
    .some((below, row) =>
      below.some((cell, col) => goesDown(row, col) && !isBlank(cell) && !isBlank(cells[row][col])),
    );
  const rows = cells.flatMap((line, row) => {
    const own = line.map((cell, col) => {
      // A bracket leaves no room for an arrow, so that stands in the cell before it.
      const pointsAt = (near: number, side: number) =>
        line[near]?.marked && (links[row][near]?.ends ?? 0) & side ? links[row][near] : undefined;
      const into = { left: pointsAt(col - 1, RIGHT), right: pointsAt(col + 1, LEFT) };
      return cellToText(cell, width, paint, links[row][col], into);
    });
    const drawn = [`${String(row + 1).padStart(margin)} |${own.join("")}`];
    if (spaced && row + 1 < cells.length) {
      const between = line.map((_, col) => {
        const [above, below] = [links[row][col], links[row + 1][col]];
        const upwards = above && above.ends & DOWN;
        const line = upwards ? crossing(above, DOWN, true) : crossing(below, UP, true);
        return ` ${line.padStart(width)} `;
      });
      drawn.push(`${" ".repeat(margin)} |${between.join("")}`);
    }
    return drawn.map((text) => `   ${text}`.trimEnd());
  });
  const key = [
    ...legend.map((entry) => `   ${cellToText(entry, 1, paint)} ${entry.meaning}`),
    ...pathKeys(picture).map(({ tone, meaning }) => {
      const line = glyphOf({ sides: LEFT | RIGHT, tone, ends: 0 }).repeat(2);
      return `   ${paint(`${line}→`, { label: "", tone: "open" }, tone)} ${meaning}`;
    }),
  ];
  return `${[...rows, ...(key.length > 0 ? ["", ...key] : [])].join("\n")}\n`;
}

/** Colours text as `cell`, or as a line of the tone `line` across that cell. */
type Paint = (text: string, cell: Cell, line?: Tone) => string;

function cellToText(
  cell: Cell,
  width: number,
  paint: Paint,
  link?: Link,
  into: { left?: Link; right?: Link } = {},
): string {
  const label = inert(cell.label);
  if (cell.marked) return paint(`[${label.padStart(width)}]`, cell);
  if (!link) return paint(` ${label.padStart(width)} `, cell);
  const blank = isBlank(cell);
  const padding = crossing(link, LEFT).repeat(width - label.length);
  const before = into.left
    ? crossing(into.left, RIGHT, true) + padding
    : padding + crossing(link, LEFT, !blank);
  const after = into.right ? crossing(into.right, LEFT, true) : crossing(link, RIGHT, !blank);
  const middle = blank ? paint(glyphOf(link), cell, link.tone) : paint(label, cell);
  return paint(before, cell, link.tone) + middle + paint(after, cell, link.tone);
}

function painted(text: string, cell: Cell, line: Tone | undefined, palette?: Palette): string {
  const { fill } = coloursOf(cell, "light", palette);
  const { ink } = coloursOf(line ? { label: "", tone: line } : cell, "light", palette);
  const open =
    styles.bgColor.ansi256(styles.hexToAnsi256(fill)) +
    styles.color.ansi256(styles.hexToAnsi256(ink));
  return `${open}${text}${styles.reset.open}`;
}
