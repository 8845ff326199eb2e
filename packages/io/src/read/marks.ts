import type { Position } from "@gridsmith/engine";
import { decimalText } from "../decimal.ts";
import { eachLeaf, isTable, type Value, type Variable, valueAt } from "../format/index.ts";
import type { Scanner } from "./scanner.ts";

/** Where a name's values stood, so that a rule which is checked later can point at one. */
export class Marks {
  line = 0;
  column = 0;
  /** The line and column of each value in this case, for a repeated name that needs them. */
  history: number[] | undefined = undefined;

  note(scanner: Scanner): void {
    this.line = scanner.line;
    this.column = scanner.column();
    if (this.history !== undefined) this.history.push(this.line, this.column);
  }

  /** Within a table, this supposes the judge's spacing. */
  placeOf(
    variable: Variable,
    value: Value,
    turns: readonly number[],
    cell?: Position,
  ): { line: number; column: number } {
    let [{ line, column }, seen] = [this as { line: number; column: number }, 0];
    eachLeaf(value, (_, at) => {
      if (this.history && at.every((turn, depth) => turn === turns[depth])) {
        [line, column] = this.history.slice(2 * seen);
      }
      seen++;
    });
    const table = valueAt(value, turns);
    if (!cell || !isTable(table)) return { line, column };
    if (cell.row > 0) column = 1;
    for (let col = 0; col < cell.col; col++) {
      column += variable.symbols
        ? variable.spaced
          ? 2
          : 1
        : decimalText(table.get(cell.row, col), variable.decimals).length + 1;
    }
    return { line: line + cell.row, column };
  }
}
