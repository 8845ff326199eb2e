/** A whole number, or the name of one that stands earlier in the case. */
export type Size = number | string;

/** The least and the greatest value, both included. */
export type Bounds = readonly [min: Size, max: Size];

/** How an input says where its cases end. */
export type Framing =
  | { readonly count: readonly [min: number, max: number] }
  | { readonly until: string }
  | "single"
  | "eof";

/** One line of named whole numbers, or `lines` such lines. */
export interface IntsItem {
  readonly ints: Readonly<Record<string, Bounds>>;
  readonly lines?: Size;
}

/** Rows of characters. A cell's value is its place in `cells`, so the first symbol is the blank. */
export interface GridItem {
  readonly grid: string;
  readonly rows: Size;
  readonly cols: Size;
  readonly cells: string;
  readonly exactly?: Readonly<Record<string, Size>>;
}

/** Rows of whole numbers. */
export interface MatrixItem {
  readonly matrix: string;
  readonly rows: Size;
  readonly cols: Size;
  readonly values: Bounds;
}

export type Item = IntsItem | GridItem | MatrixItem;

/** The description of a problem's input, as a JSON format file of version 1 holds it. */
export interface JsonFormat {
  readonly version: 1;
  readonly cases: Framing;
  readonly case: readonly Item[];
}
