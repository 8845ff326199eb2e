import { type BitGrid, cellsWhere, complement, distances, labelRegions } from "@gridsmith/engine";
import { cellName, counted } from "@gridsmith/io";
import { type Cell, groupLetters, groupTone, highlight, type Step } from "@gridsmith/picture";
import { drawMap, FLOOR, numberCell, WALL } from "../../shared/map-pictures.ts";

const SYMBOLS = [FLOOR, WALL];
const ROOMS_SHOWN = 2;

const roomCell = (room: number): Cell => ({
  label: groupLetters(room - 1),
  tone: groupTone(room - 1),
});

export function explainRooms(walls: BitGrid): Step[] {
  const floor = complement(walls);
  const { count, labels } = labelRegions(floor, 4);
  const plan = drawMap(walls, SYMBOLS);
  if (count === 0) return [{ text: "The plan has no floor, and so no room.", picture: plan }];

  function flood(room: number): Step {
    const [first] = cellsWhere(labels, (row, col) => labels.get(row, col) === room);
    const steps = distances(floor, first);
    const { label, tone } = roomCell(room);
    const cover = (row: number, col: number) => {
      const own = labels.get(row, col);
      if (own === room) return numberCell(steps.get(row, col), tone);
      return own > 0 && own < room && roomCell(own);
    };
    const size = labels.cells.filter((own) => own === room).length;
    const text =
      room === 1
        ? `In reading order, the first floor cell is at ${cellName(first)}. A flood from there spreads by sides, and marks room ${label}: ${counted(size, "cell")}.`
        : `The scan goes on, past the marked cells. The floor at ${cellName(first)} is still dry, so it starts room ${label}: ${counted(size, "cell")}.`;
    const key = { ...numberCell(1, tone), meaning: "steps from the flood's start" };
    const earlier = room > 1 ? [{ ...roomCell(1), meaning: "room A" }] : [];
    const picture = drawMap(walls, SYMBOLS, cover, [...earlier, key]);
    return { text, picture: highlight(picture, [first], { tone, meaning: "the flood's start" }) };
  }

  return [
    {
      text: "Floor cells that share a side are in one room. A corner is not enough.",
      picture: plan,
    },
    ...Array.from({ length: Math.min(count, ROOMS_SHOWN) }, (_, index) => flood(index + 1)),
    {
      text: `Each flood marks one whole room, and no cell is marked twice. When the scan ends, it has found ${counted(count, "room")}.`,
      picture: drawMap(
        walls,
        SYMBOLS,
        (row, col) => floor.get(row, col) === 1 && roomCell(labels.get(row, col)),
        [{ ...roomCell(1), meaning: count > 1 ? "room A, and so on" : "room A" }],
      ),
    },
  ];
}
