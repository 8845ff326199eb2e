import {
  cellsWhere,
  flowDirections,
  labelBasins,
  type NumberGrid,
  SIDES,
  SINK,
} from "@gridsmith/engine";
import { counted } from "@gridsmith/io";
import { type DrawnPath, draw, groupTone, type Step, trace } from "@gridsmith/picture";
import { drawNumbers, numberCell } from "../../shared/map-pictures.ts";
import { LETTERS } from "./basins.ts";

export function explainBasins(heights: NumberGrid): Step[] {
  const flow = flowDirections(heights);
  const { count, labels } = labelBasins(heights);
  const isSink = (row: number, col: number) => flow.get(row, col) === SINK;
  const arrows = Array.from(
    cellsWhere(flow, (row, col) => !isSink(row, col)),
    (from): DrawnPath => {
      const [down, right] = SIDES[flow.get(from.row, from.col)];
      const to = { row: from.row + down, col: from.col + right };
      return { cells: [from, to], tone: "route", meaning: "where the water runs" };
    },
  );
  const land = draw(
    heights,
    (row, col) => numberCell(heights.get(row, col), isSink(row, col) ? "focus" : "number"),
    [{ ...numberCell(Math.min(...heights.cells), "focus"), meaning: "a sink" }],
  );
  const basins = draw(
    labels,
    (row, col) => {
      const basin = labels.get(row, col) - 1;
      return { label: LETTERS[basin], tone: groupTone(basin), marked: isSink(row, col) };
    },
    [
      {
        label: "a",
        tone: groupTone(0),
        marked: true,
        meaning: count > 1 ? "the sink of basin a, and so on" : "the sink",
      },
    ],
  );
  return [
    {
      text: "Each cell looks at the cells that share a side with it, for the lowest.",
      picture: drawNumbers(heights),
    },
    {
      text: `Water runs there only if that cell is lower, and ties go north, west, east, south. A cell that no arrow leaves is a sink, and the map has ${counted(count, "sink")}.`,
      picture: trace(land, arrows),
    },
    {
      text: "In reading order, follow each cell's arrows to its sink. A sink that is met for the first time takes the next letter, and every cell on the way takes its sink's.",
      picture: trace(basins, arrows),
    },
  ];
}
