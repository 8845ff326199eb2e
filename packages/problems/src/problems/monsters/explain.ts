import {
  borderCells,
  distances,
  type NumberGrid,
  type Path,
  type Position,
  shortestPath,
} from "@gridsmith/engine";
import { cellName, counted } from "@gridsmith/io";
import { type Cell, highlight, type Picture, type Step, trace } from "@gridsmith/picture";
import { spellPath } from "@gridsmith/testing";
import { drawMap, numberCell } from "../../shared/map-pictures.ts";
import { floorOf, mazeStart } from "../../shared/maze.ts";
import { abridged } from "../../shared/words.ts";
import { escapeFrom, monstersOf, SYMBOLS } from "./maze.ts";

const LOST: Cell = { label: "x", tone: "chase" };

/** The maze with each side's steps on it. Each path is drawn on its own side's, so neither hides the other. */
interface Waves {
  readonly theirs: Picture;
  /** Only where you are first. */
  readonly yours: Picture;
  /** As if there were no monsters. */
  readonly yoursAlone: Picture;
}

export function explainMonsters(maze: NumberGrid): Step[] {
  const start = mazeStart({ maze });
  const map = { ...drawMap(maze, SYMBOLS), subject: start };
  const way = escapeFrom(maze);
  if (way?.cost === 0) {
    const text = "You stand on the edge already, so the path of no steps is an answer.";
    return [{ text, picture: map }];
  }
  const waves = drawWaves(maze, start);
  return [
    {
      text: "Each cell is a race: you may use it only if you get there before every monster can.",
      picture: map,
    },
    ...explainWaves(maze, waves),
    ...(way ? explainEscape(maze, way, waves) : explainCapture(maze, waves)),
  ];
}

function drawWaves(maze: NumberGrid, start: Position): Waves {
  const floor = floorOf(maze);
  const [danger, own] = [distances(floor, monstersOf(maze)), distances(floor, start)];
  function drawTimes(times: NumberGrid, tone: Cell["tone"], meaning: string, rivals?: NumberGrid) {
    const cover = (row: number, col: number) => {
      const [time, rival = -1] = [times.get(row, col), rivals?.get(row, col)];
      if (maze.get(row, col) !== 0 || time <= 0) return undefined;
      return rival < 0 || time < rival ? numberCell(time, tone) : LOST;
    };
    const lost = rivals ? [{ ...LOST, meaning: "a monster is there in time" }] : [];
    const legend = [{ ...numberCell(1, tone), meaning }, ...lost];
    return { ...drawMap(maze, SYMBOLS, cover, legend), subject: start };
  }
  return {
    theirs: drawTimes(danger, "chase", "steps for the nearest monster"),
    yours: drawTimes(own, "route", "your steps, where you are first", danger),
    yoursAlone: drawTimes(own, "route", "your steps, if no monster stops you"),
  };
}

function explainWaves(maze: NumberGrid, { theirs, yours }: Waves): Step[] {
  if (monstersOf(maze).count() === 0) {
    const text = "There is no monster, so a wave from A wins every cell that it reaches.";
    return [{ text, picture: yours }];
  }
  return [
    {
      text: "One wave starts from all monsters at once. It gives each cell the first step at which a monster can be there.",
      picture: theirs,
    },
    {
      text: "A second wave starts from A, and keeps a cell only if its number is smaller. A tie is lost.",
      picture: yours,
    },
  ];
}

const endOf = (path: Path) => [...path][path.cost];

function drawWay(wave: Picture, path: Path, tone: Cell["tone"], meaning: string): Picture {
  const picture = trace(wave, [{ cells: [...path], tone, meaning }]);
  return highlight(picture, [endOf(path)], { tone, meaning: "on the edge" });
}

/** The way of the monster that is nearest to a cell, if any can get there. */
function chaseTo(maze: NumberGrid, exit: Position, { theirs }: Waves) {
  const path = shortestPath(floorOf(maze), monstersOf(maze), exit);
  return path && { steps: path.cost, picture: drawWay(theirs, path, "chase", "its way there") };
}

function explainEscape(maze: NumberGrid, way: Path, waves: Waves): Step[] {
  const exit = cellName(endOf(way));
  const chase = chaseTo(maze, endOf(way), waves);
  const steps = counted(way.cost, "step");
  const arrival = chase
    ? `You need only ${steps}.`
    : `You reach the edge at ${exit} in ${steps}, and no monster can get there.`;
  const flight: Step = {
    text: `${arrival} Walking your numbers back to A gives the path ${abridged(spellPath(way))}.`,
    picture: drawWay(waves.yours, way, "route", "your escape"),
  };
  if (!chase) return [flight];
  const text = `Your wave wins the edge at ${exit}. The nearest monster needs ${counted(chase.steps, "step")} to get there.`;
  return [{ text, picture: chase.picture }, flight];
}

function explainCapture(maze: NumberGrid, waves: Waves): Step[] {
  const nearest = shortestPath(floorOf(maze), mazeStart({ maze }), borderCells(maze));
  if (!nearest) {
    const text = "Walls cut you off from the edge, so the answer is NO.";
    return [{ text, picture: waves.yoursAlone }];
  }
  const chase = chaseTo(maze, endOf(nearest), waves);
  const rival = chase?.steps
    ? `a monster needs only ${counted(chase.steps, "step")} to get there`
    : "a monster stands there";
  return [
    {
      text: `The nearest cell of the edge, at ${cellName(endOf(nearest))}, is ${counted(nearest.cost, "step")} from you.`,
      picture: drawWay(waves.yoursAlone, nearest, "route", "a try that fails"),
    },
    {
      text: `But ${rival}. You win no other cell of the edge either, so the answer is NO.`,
      picture: chase?.picture,
    },
  ];
}
