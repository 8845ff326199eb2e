/** A line of a statement or, if `verbatim`, several lines that its markup keeps as they are. */
export interface TextBlock {
  readonly text: string;
  readonly verbatim: boolean;
}
