import type { GraphLayout } from "../graph-layout/index.ts";
import {
  aspectOf,
  type Cell,
  type Palette,
  type Picture,
  type Step,
  type Tone,
} from "../picture.ts";
import { inert } from "./inert.ts";
import { coloursOf } from "./palette.ts";
import { coveredCells, PATH_WIDTH, pathKeys, pathOutline } from "./paths.ts";
import { wrap } from "./wrap.ts";

const CELL = 28;
/** Room for the numbers of the rows and columns. */
const GUTTER = 20;
const KEY_LINE = 24;
const MARGIN = 24;
const GAP = 32;
const LINE = 20;
/** Generous for the usual sans-serif faces at 14px, as an SVG cannot measure its text. */
const CHARACTER = 7.6;
const CAPITAL = 11;
const NARROWEST_PANEL = 240;
const ROW_WIDTH = 1080;
const KEY_ARROW = "M.1 .5H.9M.65 .3L.9 .5L.65 .7";
const QUIET_INK = "#4a5565";

interface Panel {
  readonly width: number;
  readonly sentence: string[];
  readonly drawing: Drawing | undefined;
}

interface Drawing {
  readonly width: number;
  readonly height: number;
  at(left: number, top: number): string;
}

/** A standalone drawing: the question, the steps as panels, left to right and then down, and the answer. */
export async function stepsToSvg(
  title: string,
  steps: readonly Step[],
  palette?: Palette,
  question?: string,
  answer?: string,
): Promise<string> {
  const drawings = await Promise.all(
    steps.map(({ picture }) => picture && drawingOf(picture, palette)),
  );
  const rows = inRows(steps.map((step, index) => toPanel(step, index, drawings[index])));
  const rowWidths = rows.map((row) => row.reduce((sum, panel) => sum + GAP + panel.width, -GAP));
  const width = Math.max(
    title.length * CHARACTER * 1.4,
    question ? 2 * NARROWEST_PANEL : 0,
    ...rowWidths,
  );
  const asked = question ? linesOf(question, width) : [];
  const parts = asked.map((line, index) =>
    text(MARGIN, MARGIN + (2 + index) * LINE, line, ` fill="${QUIET_INK}"`),
  );
  let top = MARGIN + (2 + asked.length) * LINE + (question ? 6 : 0);
  for (const row of rows) {
    const sentenceHeight = Math.max(...row.map(({ sentence }) => sentence.length)) * LINE + 10;
    let left = MARGIN;
    let height = 0;
    for (const { sentence, drawing, width: panelWidth } of row) {
      parts.push(...sentence.map((line, index) => text(left, top + index * LINE + 14, line)));
      if (drawing) parts.push(drawing.at(left, top + sentenceHeight));
      height = Math.max(height, drawing?.height ?? 0);
      left += panelWidth + GAP;
    }
    top += sentenceHeight + height + MARGIN;
  }
  for (const line of answer ? linesOf(`Answer: ${answer}`, width) : []) {
    parts.push(text(MARGIN, top + 4, line));
    top += LINE;
  }
  const full = Math.ceil(width) + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${full}" height="${top}" viewBox="0 0 ${full} ${top}" role="img" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14" fill="#1b2330">`,
    `<title>${escaped(title)}</title>`,
    `<desc>${escaped(steps.map((step) => step.text).join(" "))}</desc>`,
    `<rect width="${full}" height="${top}" rx="8" fill="#ffffff"/>`,
    text(MARGIN, MARGIN + 16, title, ' font-size="18" font-weight="700"'),
    ...parts,
    "</svg>\n",
  ].join("\n");
}

async function drawingOf(picture: Picture, palette?: Palette): Promise<Drawing> {
  if (picture.graph) {
    const layout = (await import("../graph-layout/index.ts")).layOutGraph(picture.graph);
    return { ...layout, at: (left, top) => graphToSvg(layout, left, top) };
  }
  return {
    width: pictureWidth(picture),
    height: pictureHeight(picture),
    at: (left, top) => pictureToSvg(picture, left, top, palette),
  };
}

function toPanel({ text: sentence }: Step, index: number, drawing: Drawing | undefined): Panel {
  const width = Math.max(NARROWEST_PANEL, drawing?.width ?? 0);
  return { width, drawing, sentence: linesOf(`${index + 1}. ${sentence}`, width) };
}

function widthOf(text: string): number {
  return text.length * CHARACTER + (text.match(/[A-Z…]/g)?.length ?? 0) * (CAPITAL - CHARACTER);
}

function linesOf(text: string, width: number): string[] {
  return wrap(text, Math.min(width, ROW_WIDTH), widthOf);
}

function inRows(panels: Panel[]): Panel[][] {
  const rows: Panel[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const panel of panels) {
    if (used + panel.width > ROW_WIDTH) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(panel);
    used += panel.width + GAP;
  }
  return rows;
}

interface CellShape {
  readonly width: number;
  /** A round ring would run through a label of more than one character. */
  readonly roundRings: boolean;
}

function cellShapeOf(picture: Picture): CellShape {
  const roundRings = picture.cells.every((row) => row.every(({ label }) => label.length < 2));
  return { width: Math.round(CELL * aspectOf(picture)), roundRings };
}

function swatchShapeOf(picture: Picture): CellShape {
  return {
    ...cellShapeOf(picture),
    width: Math.round(CELL * aspectOf({ cells: [picture.legend], legend: [] })),
  };
}

function gridHeight({ cells }: Picture): number {
  return GUTTER + cells.length * CELL;
}

function pictureWidth(picture: Picture): number {
  const keys = [...picture.legend, ...pathKeys(picture)];
  return Math.max(
    GUTTER + (picture.cells[0]?.length ?? 0) * cellShapeOf(picture).width,
    ...keys.map(({ meaning }) => swatchShapeOf(picture).width + widthOf(meaning)),
  );
}

function pictureHeight(picture: Picture): number {
  const keys = picture.legend.length + pathKeys(picture).length;
  return gridHeight(picture) + (keys > 0 ? 10 + keys * KEY_LINE : 0);
}

function pictureToSvg(picture: Picture, left: number, top: number, palette?: Palette): string {
  const { cells, paths = [] } = picture;
  const shape = cellShapeOf(picture);
  const covered = coveredCells(picture);
  const grid = cells.map((row, down) =>
    row
      .map((cell, across) => {
        const shown = covered.has(down * row.length + across) ? { ...cell, label: "" } : cell;
        return cellToSvg(shown, across * shape.width, down * CELL, shape, palette);
      })
      .join(""),
  );
  return [
    `<g transform="translate(${left} ${top})" text-anchor="middle" font-weight="700">`,
    rulers(picture),
    `<g transform="translate(${GUTTER} ${GUTTER})">`,
    ...grid,
    ...paths.map((path) =>
      lineToSvg(pathOutline(picture, path, shape.width / CELL), path.tone, palette),
    ),
    "</g>",
    ...keyToSvg(picture, palette),
    "</g>",
  ].join("\n");
}

function graphToSvg({ vertices, edges }: GraphLayout, left: number, top: number): string {
  const { fill, ink } = coloursOf({ label: "", tone: "route" }, "light");
  const weight = ` font-size="12" fill="${ink}" stroke="#ffffff" stroke-width="8" stroke-linejoin="round" paint-order="stroke"`;
  return [
    `<g transform="translate(${left} ${top})" text-anchor="middle">`,
    `<path d="${edges.map(({ outline }) => outline).join("")}" fill="none" stroke="${QUIET_INK}" stroke-width="1.5"/>`,
    ...edges.flatMap(({ x, y, label }) => (label ? text(x, y + 4, label, weight) : [])),
    ...vertices.flatMap(({ x, y, width, height, label, note }) => [
      `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${height / 2}" fill="${fill}" stroke="${ink}"/>`,
      `<text x="${x}" y="${y + 5}"><tspan font-weight="700">${escaped(label)}</tspan>${escaped(note ? `: ${note}` : "")}</text>`,
    ]),
    "</g>",
  ].join("\n");
}

function rulers(picture: Picture): string {
  const cellWidth = cellShapeOf(picture).width;
  const middle = (index: number, side: number) => GUTTER + (index + 0.5) * side;
  const numbers = [
    ...picture.cells.map((_, row) => text(GUTTER / 2 - 1, middle(row, CELL) + 3, `${row + 1}`)),
    ...(picture.cells[0] ?? []).map((_, col) =>
      text(middle(col, cellWidth), GUTTER - 6, `${col + 1}`),
    ),
  ];
  return `<g font-size="10" font-weight="400" fill="${QUIET_INK}">${numbers.join("")}</g>`;
}

function keyToSvg(picture: Picture, palette?: Palette): string[] {
  const shape = swatchShapeOf(picture);
  const keys = [
    ...picture.legend.map((entry) => [cellToSvg(entry, 0, 0, shape, palette), entry.meaning]),
    ...pathKeys(picture).map(({ tone, meaning }) => [lineToSvg(KEY_ARROW, tone, palette), meaning]),
  ];
  const top = gridHeight(picture) + 10;
  const style = ` text-anchor="start" font-weight="400" font-size="13" fill="${QUIET_INK}"`;
  return keys.map(([swatch, meaning], index) => {
    const y = top + index * KEY_LINE;
    return `<g transform="translate(0 ${y}) scale(.75)">${swatch}</g>${text(shape.width, y + 15, meaning, style)}`;
  });
}

function lineToSvg(outline: string, tone: Tone, palette?: Palette): string {
  const { ink } = coloursOf({ label: "", tone }, "light", palette);
  return `<path d="${outline}" transform="scale(${CELL})" fill="none" stroke="${ink}" stroke-width="${PATH_WIDTH}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function cellToSvg(
  cell: Cell,
  x: number,
  y: number,
  { width, roundRings }: CellShape,
  palette?: Palette,
): string {
  const { fill, ink } = coloursOf(cell, "light", palette);
  const box = (inset: number, style: string) =>
    `<rect x="${x + inset}" y="${y + inset}" width="${width - 2 * inset}" height="${CELL - 2 * inset}" ${style}/>`;
  const ground = box(0, `fill="${fill}" stroke="#9aa5b5" stroke-width=".5"`);
  const [inset, radius] = roundRings ? [3, CELL / 2 - 3] : [1, 3];
  const ring = box(inset, `rx="${radius}" fill="none" stroke="${ink}" stroke-width="2"`);
  // An asterisk sits high and small in most faces.
  const label = cell.label === "*" ? "✱" : cell.label;
  const written = text(x + width / 2, y + CELL / 2 + 5, label, ` fill="${ink}"`);
  return ground + (cell.marked ? ring : "") + written;
}

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes}>${escaped(content)}</text>`;
}

function escaped(content: string): string {
  return inert(content).replace(/[<>&"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
