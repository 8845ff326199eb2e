/** A whole number, or the name of one that stands earlier in the case. */
export type JsonSize = number | string;

/** The least and the greatest value, both included. */
export type Bounds = readonly [min: JsonSize, max: JsonSize];

/** How an input says where its cases end. */
export type JsonCases =
  | { readonly count: readonly [min: number, max: number] }
  | { readonly until: string }
  | "single"
  | "eof";

/** One line of named whole numbers, or `lines` such lines. */
export interface IntsItem {
  readonly ints: Readonly<Record<string, Bounds>>;
  readonly lines?: JsonSize;
}

/** Rows of characters. A cell's value is its place in `cells`, so the first symbol is the blank. */
export interface GridItem {
  readonly grid: string;
  readonly rows: JsonSize;
  readonly cols: JsonSize;
  readonly cells: string;
  readonly exactly?: Readonly<Record<string, JsonSize>>;
}

/** Rows of whole numbers. */
export interface MatrixItem {
  readonly matrix: string;
  readonly rows: JsonSize;
  readonly cols: JsonSize;
  readonly values: Bounds;
}

export type Item = IntsItem | GridItem | MatrixItem;

/** The description of a problem's input, as a JSON format file of version 1 holds it. */
export interface JsonFormat {
  readonly version: 1;
  readonly cases: JsonCases;
  readonly case: readonly Item[];
}
