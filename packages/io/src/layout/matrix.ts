import type { Grid } from "@gridsmith/engine";
import { type Matrix, type Table, takenSizes } from "../format/index.ts";
import { GridReader } from "../read/grid-reader.ts";
import { gridRunReader } from "../read/grid-run-reader.ts";
import { NumbersReader } from "../read/numbers-reader.ts";
import { measuringReader } from "../read/run-reader.ts";
import type { LineKind } from "./line.ts";
import { showVariable } from "./row.ts";

export const matrix: LineKind<Matrix> = {
  reads: ({ variable }) => [...takenSizes(variable), variable],

  reader({ variable, endsWithGap = false }, reading) {
    if (takenSizes(variable).length > 0) return measuringReader(reading, variable, endsWithGap);
    if (!variable.symbols) {
      const numbers = new NumbersReader(reading, variable);
      return () => numbers.readRows();
    }
    const headerless = reading.headerless === variable;
    const grid = new GridReader(reading, variable, headerless);
    return (headerless && gridRunReader(reading, variable, grid)) || (() => grid.read());
  },

  print({ variable, endsWithGap = false }, printer) {
    const table = printer.slots[variable.slot] as Table;
    const out = printer.startLine();
    printer.gapIsDue = endsWithGap;
    if (variable.symbols && !variable.spaced) {
      out.grid(table as Grid, variable.symbols);
      return;
    }
    for (let row = 0; row < table.rows; row++) {
      printer.cells(variable, table, row);
      out.endLine();
    }
  },

  show: ({ variable }) => [showVariable(variable)],
};
