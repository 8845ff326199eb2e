import type { Building, TableWork } from "../../mending/index.ts";

export function building(): Building {
  return {
    table: {
      order: 10,
      prepare(work) {
        work.mirrored = work.table.rows === work.table.cols;
      },
      mend,
    },
  };
}

/** The upper triangle decides. From then on a cell and its twin are set together. */
function mend(work: TableWork): void {
  const { table } = work;
  if (table.rows !== table.cols) return;
  for (let row = 0; row < table.rows; row++) {
    for (let col = 0; col < row; col++) table.set(row, col, table.get(col, row));
  }
  work.frame.tallies.clear();
  work.countQuotas();
}
