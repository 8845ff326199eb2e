import { type Case, type FormatTree, isTable, type Table } from "@gridsmith/io";
import { type Dimension, dimensionsOf } from "../dimensions.ts";
import type { Cut, Edit } from "../edit.ts";
import { type Pass, sweep } from "../pass.ts";

type Span = readonly [start: number, length: number];

const MOST_WINDOWS = 150;

/** Crops both sides of a matrix at once, for a bug that needs them to stay alike. */
export const cropWindows: Pass = (target) =>
  sweep(target, () => windowsOf(target.format, target.current()));

function windowsOf(format: FormatTree, testCase: Case): Edit[] {
  return format.variables.flatMap(({ name, shape }) => {
    const table = testCase[name];
    const [down, across] = shape.map((side) =>
      dimensionsOf(format).find(
        ({ variable }) => side.kind === "name" && side.variable === variable,
      ),
    );
    if (!isTable(table) || !down || !across || table.rows * table.cols === 0) return [];
    const windows = (table.rows * (table.rows + 1) * table.cols * (table.cols + 1)) / 4;
    const [rowSpans, colSpans] =
      windows <= MOST_WINDOWS
        ? [allSpans(table.rows), allSpans(table.cols)]
        : spansAroundContent(table);
    return rowSpans
      .flatMap((rows) => colSpans.map((cols) => ({ rows, cols })))
      .sort((a, b) => a.rows[1] * a.cols[1] - b.rows[1] * b.cols[1])
      .map(({ rows, cols }) => ({ cuts: cropTo(table, [down, across], rows, cols) }));
  });
}

function allSpans(length: number): Span[] {
  const starts = [...Array(length).keys()];
  return starts.flatMap((start) =>
    starts.slice(start).map((last): Span => [start, last - start + 1]),
  );
}

function spansAroundContent(table: Table): [Span[], Span[]] {
  let [top, bottom, left, right] = [table.rows - 1, 0, table.cols - 1, 0];
  for (let row = 0; row < table.rows; row++) {
    for (let col = 0; col < table.cols; col++) {
      if (table.get(row, col) === 0) continue;
      top = Math.min(top, row);
      bottom = row;
      left = Math.min(left, col);
      right = Math.max(right, col);
    }
  }
  const around = (first: number, last: number, length: number): Span[] => {
    const start = Math.min(first, last);
    return [
      [0, length - 1],
      [1, length - 1],
      [start, last - start + 1],
    ];
  };
  return [around(top, bottom, table.rows), around(left, right, table.cols)];
}

function cropTo(
  table: Table,
  [down, across]: Dimension[],
  [top, height]: Span,
  [left, width]: Span,
): Cut[] {
  const side = Math.max(height, width);
  const cut = (dimension: Dimension, length: number, rows: number, cols: number): Cut => ({
    dimension,
    turns: [],
    length,
    start: { rows: 0, cols: 0 },
    lead: { rows: Math.min(rows, length), cols: Math.min(cols, length) },
  });
  const cuts =
    down === across
      ? [cut(down, table.rows - side, top, left)]
      : [cut(down, table.rows - height, top, top), cut(across, table.cols - width, left, left)];
  return cuts.filter(({ length }) => length > 0);
}
