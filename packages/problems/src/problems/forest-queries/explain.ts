import { fillGrid, NumberGrid, type Position, RectangleSums } from "@gridsmith/engine";
import { counted } from "@gridsmith/io";
import { highlight, type Picture, type Step } from "@gridsmith/picture";
import { drawMap, drawNumbers, FOREST } from "../../shared/map-pictures.ts";
import { rectangleCells, rectangleName } from "../../shared/rectangles.ts";
import { type ForestCase, rectangleOf } from "./queries.ts";

export function drawQuery(forest: ForestCase, query: number): Picture {
  const cells = rectangleCells(rectangleOf(forest, query));
  return highlight(drawMap(forest.trees, FOREST), cells, {
    tone: "focus",
    meaning: `in query ${query + 1}`,
  });
}

export function explainQueries(forest: ForestCase, query = 0): Step[] {
  const { trees } = forest;
  const sums = new RectangleSums(trees);
  const table = fillGrid(new NumberGrid(trees.rows, trees.cols), (row, col) =>
    sums.sum({ row: 0, col: 0, rows: row + 1, cols: col + 1 }),
  );
  const rectangle = rectangleOf(forest, query);
  const [above, bottom] = [rectangle.row - 1, rectangle.row + rectangle.rows - 1];
  const [before, right] = [rectangle.col - 1, rectangle.col + rectangle.cols - 1];
  const corners = [
    { row: bottom, col: right, tone: "group1", meaning: "all up to the far corner: add" },
    { row: above, col: right, tone: "group2", meaning: "the part above: take away" },
    { row: bottom, col: before, tone: "group5", meaning: "the part to the left: take away" },
    { row: above, col: before, tone: "group4", meaning: "taken away twice: add back" },
  ] as const;
  const isInside = ({ row, col }: Position) => row >= 0 && col >= 0;
  const [whole, top, left, both] = corners.map((at) =>
    isInside(at) ? table.get(at.row, at.col) : 0,
  );
  const outside = corners.every(isInside) ? "" : " A corner outside the table counts 0.";
  const marked = corners
    .filter(isInside)
    .reduce((picture, corner) => highlight(picture, [corner], corner), drawNumbers(table));
  return [
    {
      text: `Query ${query + 1} asks for ${rectangleName(rectangle)}. Counting cell by cell for every query would be too slow.`,
      picture: drawQuery(forest, query),
    },
    {
      text: "So a table is made once. Each entry counts the trees from the top left corner to its own cell: the entry above, and its own row so far.",
      picture: drawNumbers(table),
    },
    {
      text: `Any rectangle is then four entries of the table, whatever its size.${outside} Query ${query + 1} holds ${whole} - ${top} - ${left} + ${both} = ${counted(sums.sum(rectangle), "tree")}.`,
      picture: { ...marked, subject: { row: bottom, col: right } },
    },
  ];
}
