import { decimalText } from "../decimal.ts";
import type { Count, Frame, Line, Table, Value, Variable } from "../format/index.ts";
import type { Whole } from "../whole.ts";
import type { Writer } from "../writer.ts";

const SPACE = 32;

/** What the kinds of line print with. */
export class Printer {
  readonly frame: Frame;
  readonly slots: Value[];
  /** An empty line has to come before any other. */
  gapIsDue = false;
  private readonly out: Writer;
  private readonly inside = new Map<Line, number[]>();

  constructor(frame: Frame, out: Writer) {
    this.frame = frame;
    this.slots = this.frame.slots;
    this.out = out;
  }

  startLine(): Writer {
    if (this.gapIsDue) this.out.endLine();
    this.gapIsDue = false;
    return this.out;
  }

  value({ symbols, decimals }: Variable, value: Whole): void {
    if (symbols) this.out.byte(symbols.charCodeAt(value as number));
    else if (!decimals && typeof value === "number") this.out.integer(value);
    else this.out.text(decimalText(value, decimals));
  }

  /** One row of a table, without a line end. */
  cells(variable: Variable, table: Table, row: number): void {
    const spaced = variable.spaced || !variable.symbols;
    for (let col = 0; col < table.cols; col++) {
      if (spaced && col > 0) this.out.byte(SPACE);
      this.value(variable, table.get(row, col));
    }
  }

  closingLine(count: Count | undefined): void {
    if (typeof count === "object" && "until" in count) this.startLine().text(`${count.until}\n`);
  }

  /** The slots of the names in a line, worked out once. */
  slotsIn(line: Line, variables: () => Variable[]): number[] {
    const slots = this.inside.get(line) ?? variables().map(({ slot }) => slot);
    this.inside.set(line, slots);
    return slots;
  }
}
