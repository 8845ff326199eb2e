import type { Position, Shape } from "@gridsmith/engine";

/** What a cell is, which each view turns into colours. A label always says the same in text. */
export type Tone =
  | "covered"
  | "open"
  | "number"
  | "mine"
  | "wall"
  | "route"
  | "chase"
  | "focus"
  | "wrong"
  | `ring${1 | 2 | 3 | 4 | 5}`
  | `group${1 | 2 | 3 | 4 | 5 | 6}`;

/** A fill and an ink. */
export type ColourPair = readonly [fill: string, ink: string];

/** How one tone looks. Without `dark` it is the same on both grounds. */
export interface ToneLook {
  readonly light: ColourPair;
  readonly dark?: ColourPair;
  /** Inks for particular labels, on a light and on a dark ground. */
  readonly inks?: Readonly<Record<string, readonly [light: string, dark: string]>>;
}

/** A problem's own tones, beside or in place of the common ones. */
export type Palette = Readonly<Partial<Record<Tone, ToneLook>>>;

export interface Cell {
  readonly label: string;
  readonly tone: Tone;
  /** Singled out: ringed in a drawing, in brackets in text. */
  readonly marked?: boolean;
}

export interface LegendEntry extends Cell {
  readonly meaning: string;
}

/** A line through cells, with arrows. It covers the cells whose label is a dot, and no other. */
export interface DrawnPath {
  /** Each shares a side with the one before. The last may lie just outside the grid. */
  readonly cells: readonly Position[];
  readonly tone: Tone;
  /** Paths with one meaning share a line of the legend. */
  readonly meaning: string;
}

export interface DrawnVertex {
  readonly label: string;
  /** What the input says of it, such as its colour. */
  readonly note?: string;
}

export interface DrawnEdge {
  /** Places among the vertices, from 0. */
  readonly from: number;
  readonly to: number;
  readonly label?: string;
}

/** It has at least one vertex. Where each stands is left to whoever draws it. */
export interface DrawnGraph {
  readonly vertices: readonly DrawnVertex[];
  readonly edges: readonly DrawnEdge[];
  readonly isDirected: boolean;
}

export interface Picture {
  /** Row after row. A graph has none. */
  readonly cells: readonly (readonly Cell[])[];
  readonly legend: readonly LegendEntry[];
  readonly paths?: readonly DrawnPath[];
  /** The cell that the picture is about, which a view that scrolls brings into sight. */
  readonly subject?: Position;
  readonly graph?: DrawnGraph;
}

/** A sentence, and perhaps the grid that it speaks of. */
export interface Step {
  readonly text: string;
  readonly picture?: Picture;
}

/** The most cells that are ever drawn. */
export const MAX_DRAWN_CELLS = 10_000;
/** A larger graph is a tangle, and is slow to lay out. */
export const MAX_DRAWN_VERTICES = 40;
export const MAX_DRAWN_EDGES = 50;

/** Draws a grid, and keeps those entries of `legend` whose kind of cell occurs in it. */
export function draw(
  { rows, cols }: Shape,
  cellAt: (row: number, col: number) => Cell,
  legend: readonly LegendEntry[] = [],
): Picture {
  const cells: Cell[][] = [];
  const [plain, marked] = [new Set<Tone>(), new Set<Tone>()];
  for (let row = 0; row < rows; row++) {
    const line: Cell[] = [];
    for (let col = 0; col < cols; col++) {
      const cell = cellAt(row, col);
      (cell.marked ? marked : plain).add(cell.tone);
      line.push(cell);
    }
    cells.push(line);
  }
  return {
    cells,
    legend: legend.filter((entry) => (entry.marked ? marked : plain).has(entry.tone)),
  };
}

/** The same picture with some cells singled out in another tone. The first becomes its subject. */
export function highlight(
  picture: Picture,
  places: readonly Position[],
  { tone, meaning }: { tone: Tone; meaning: string },
): Picture {
  if (places.length === 0) return picture;
  const cells = picture.cells.map((row) => [...row]);
  for (const { row, col } of places) cells[row][col] = { ...cells[row][col], tone, marked: true };
  const example = cells[places[0].row][places[0].col];
  const shape = { rows: cells.length, cols: cells[0].length };
  const legend = [...picture.legend, { ...example, meaning }];
  return { ...picture, ...draw(shape, (row, col) => cells[row][col], legend), subject: places[0] };
}

/** The same picture with more paths. One that takes no step is left out. */
export function trace(picture: Picture, paths: readonly DrawnPath[]): Picture {
  const visible = paths.filter(({ cells }) => cells.length > 1);
  if (visible.length === 0) return picture;
  return { ...picture, paths: [...(picture.paths ?? []), ...visible] };
}

/** The width of a character of a label, at the most, where a cell is 1 high. */
export const CHARACTER_WIDTH = 0.38;

/** A cell's width over its height: square, until a label needs room for its ring or its arrows. */
export function aspectOf({ cells, paths }: Picture): number {
  let longest = 0;
  for (const row of cells) for (const { label } of row) longest = Math.max(longest, label.length);
  return Math.max(1, longest * CHARACTER_WIDTH + (paths ? 0.62 : 0.24));
}

/** A, B, ... Z, AA, AB, ... for the `index`th of many things, from 0. */
export function groupLetters(index: number): string {
  const before = index < 26 ? "" : groupLetters(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}

/** The tone of the `index`th of many things, from 0. */
export function groupTone(index: number): Tone {
  return `group${(index % 6) + 1}` as Tone;
}
