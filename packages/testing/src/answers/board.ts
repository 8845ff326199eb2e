import { cellsWhere } from "@gridsmith/engine";
import { type Case, cellName, counted, OutputError, printGrid, writeLine } from "@gridsmith/io";
import type { AnswerBoard, AnswerFormat, BoardAnswer } from "../problem.ts";

interface BoardOptions<C extends Case> extends AnswerBoard<C> {
  /** A word that announces the grid, followed by its width on a line of its own. */
  readonly announce?: string;
}

/** Rows of symbols, read in any letter case. */
export function boardAnswer<C extends Case>(board: BoardOptions<C>): AnswerFormat<C, BoardAnswer> {
  const { symbols, none, announce } = board;
  const words = [announce, none].filter((word) => word !== undefined);
  return {
    board,

    write(out, grid) {
      const word = grid ? announce : none;
      if (word) out.text(`${word}\n`);
      if (grid && announce) writeLine(out, [grid.cols]);
      if (grid) out.grid(grid, symbols);
    },

    read(output, testCase) {
      const word = announce ? output.oneOf(words, true) : none && output.tryWord(words, true);
      if (word) output.endLine();
      if (word && word === none) return undefined;
      let { rows, cols } = board.shape(testCase);
      if (cols === undefined) {
        cols = output.integer("the number of columns");
        if (cols < 1) throw new OutputError("WA", `a field cannot have ${cols} columns`);
        output.endLine();
      }
      return output.grid({ rows, cols }, symbols, true);
    },

    compare(given, right) {
      if (!given || !right) {
        if (given === right) return undefined;
        return { reason: given ? `the answer is ${none}` : `the answer is not ${none}` };
      }
      const cells = [...cellsWhere(right, (r, c) => given.get(r, c) !== right.get(r, c))];
      if (cells.length === 0) return undefined;
      const [{ row, col }] = cells;
      const [shown, wanted] = [given, right].map((grid) => symbols[grid.get(row, col)]);
      const others = cells.length > 1 ? ` (and ${counted(cells.length - 1, "more cell")})` : "";
      const first = cellName(cells[0]);
      return {
        reason: `${first} should be ${wanted}, not ${shown}${others}`,
        cells,
        hint: { reason: `${first} is wrong${others}`, cells: [cells[0]] },
      };
    },

    toJson: (grid) => ({
      ...(none && { possible: grid !== undefined }),
      ...(grid && { rows: printGrid(grid, symbols).trimEnd().split("\n") }),
    }),
  };
}
