import { cellsWhere, distances, type NumberGrid } from "@gridsmith/engine";
import { counted } from "@gridsmith/io";
import { highlight, type Picture, type Step, trace } from "@gridsmith/picture";
import { spellPath } from "@gridsmith/testing";
import { drawMap, numberCell } from "../../shared/map-pictures.ts";
import { floorOf, mazeStart } from "../../shared/maze.ts";
import { abridged } from "../../shared/words.ts";
import { goalOf, pathThrough, SYMBOLS } from "./maze.ts";

const WAVE_LEGEND = [
  { ...numberCell(1, "number"), meaning: "steps from A" },
  { ...numberCell(1, "route"), meaning: "the wave's front" },
];

export function explainLabyrinth(maze: NumberGrid): Step[] {
  const start = mazeStart({ maze });
  const steps = distances(floorOf(maze), start);
  const map = { ...drawMap(maze, SYMBOLS), subject: start };
  const path = pathThrough(maze);
  const last = path?.cost ?? steps.cells.toSorted()[steps.cells.length - 1];

  function drawWave(upTo: number, front = upTo): Picture {
    const cover = (row: number, col: number) => {
      const distance = steps.get(row, col);
      const isReached = distance > 0 && distance <= upTo;
      return isReached && numberCell(distance, distance === front ? "route" : "number");
    };
    const [behind, ahead] = WAVE_LEGEND;
    const picture = drawMap(maze, SYMBOLS, cover, [behind, { ...ahead, label: String(front) }]);
    const [subject] = cellsWhere(steps, (row, col) => steps.get(row, col) === upTo);
    return { ...picture, subject };
  }

  const stages = [...new Set([1, Math.ceil(last / 2)])].filter((wave) => wave > 0 && wave < last);
  const spreading: Step[] = [
    {
      text: "A breadth-first search sends a wave from A, one step at a time.",
      picture: map,
    },
    ...stages.map((wave) => ({
      text:
        wave === 1
          ? "The floor beside A is 1 step away."
          : `Each cell of the front numbers its unnumbered neighbours with one more. Nearer cells always come first, so a number never changes. This is the wave after ${wave} steps.`,
      picture: drawWave(wave),
    })),
  ];
  if (!path) {
    const end =
      last === 0 ? "The wave cannot leave A" : `The wave dies out after ${counted(last, "step")}`;
    return [
      ...spreading,
      { text: `${end}, and never touches B. The answer is NO.`, picture: drawWave(last, -1) },
    ];
  }

  const cells = [...path];
  const withGoal = (picture: Picture) =>
    highlight(picture, [goalOf(maze)], {
      tone: "group3",
      meaning: "B, which the wave has reached",
    });
  const walkBack: Step = {
    text: `From B, walk back to a neighbour numbered ${last - 1}, and on, one less each time, until A.`,
    picture: withGoal(
      highlight(drawWave(last, -1), cells.slice(1, -1), {
        tone: "route",
        meaning: "on the way back",
      }),
    ),
  };
  return [
    ...spreading,
    {
      text: `The wave reaches B after ${counted(last, "step")}, so no way is shorter.`,
      picture: withGoal(drawWave(last)),
    },
    ...(last > 1 ? [walkBack] : []),
    {
      text: `Read from A to B, the path is ${abridged(spellPath(path))}.`,
      picture: trace(map, [{ cells, tone: "route", meaning: "a shortest path" }]),
    },
  ];
}
