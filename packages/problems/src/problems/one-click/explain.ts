import {
  BitGrid,
  filledCells,
  fillGrid,
  oneClickBoard,
  reveal,
  revealWaves,
  type Shape,
} from "@gridsmith/engine";
import { counted } from "@gridsmith/io";
import { highlight, type Picture, type Step } from "@gridsmith/picture";
import { drawHints, drawMines } from "../../shared/mine-pictures.ts";
import { leftCovered } from "./judge.ts";

const CORNER = { row: 0, col: 0 };
const MOST_WAVES_SHOWN = 4;

export function explainOneClick(shape: Shape, mineCount: number): Step[] {
  const safe = shape.rows * shape.cols - mineCount;
  const mines = oneClickBoard(shape, mineCount);
  if (!mines) return explainImpossible(shape, mineCount, safe);
  return [
    ...explainRowByRow(shape, safe),
    { text: describeBlock(mines, safe), picture: drawMines(mines, "*") },
    ...explainCascade(mines, safe),
  ];
}

const NEEDS_A_ZERO =
  "Only a 0 opens its neighbours, so a click in the corner needs a block of safe cells whose first two rows are equally long, and in which no row has just one cell.";

/** Shows why the block has its shape, where the plainest one fails. */
function explainRowByRow(shape: Shape, safe: number): Step[] {
  const mines = fillGrid(new BitGrid(shape.rows, shape.cols), (row, col) =>
    Number(row * shape.cols + col >= safe),
  );
  const missed = leftCovered(mines, CORNER).length;
  if (missed === 0) return [];
  return [
    {
      text: `${NEEDS_A_ZERO} Laying the ${safe} safe cells row by row breaks that, and leaves ${missed} of them covered.`,
      picture: drawFailure(mines),
    },
  ];
}

function describeBlock(mines: BitGrid, safe: number): string {
  const { rows, cols } = mines;
  if (safe === rows * cols) return "There are no mines, so every cell is safe.";
  if (safe === 1) return "Only one cell is safe, so it goes in the corner, with mines all around.";
  const rest = `The ${counted(mines.count(), "mine")} ${mines.count() === 1 ? "takes" : "take"} the rest.`;
  if (Math.min(rows, cols) === 1)
    return `On a board one cell thick, the ${safe} safe cells go side by side from the corner. ${rest}`;
  const odd = safe % 2 === 1;
  if (safe <= 2 * cols + 1 && safe !== 2 * cols) {
    const third = odd ? `, and as ${safe} is odd, a third row of 3` : "";
    return `So they make two rows of ${(odd ? safe - 3 : safe) / 2}${third}. ${rest}`;
  }
  const [full, left] = [Math.floor(safe / cols), safe % cols];
  if (left === 1)
    return `So one cell moves down from the last full row: ${counted(full - 1, "full row")}, a row of ${cols - 1} and a row of 2. ${rest}`;
  return `${NEEDS_A_ZERO} Laying the ${safe} safe cells row by row gives that: ${counted(full, "full row")}${left > 0 ? ` and a row of ${left}` : ""}. ${rest}`;
}

function drawFailure(mines: BitGrid): Picture {
  return highlight(drawGame(mines, reveal(mines, CORNER)), leftCovered(mines, CORNER), {
    tone: "wrong",
    meaning: "safe, but never opened",
  });
}

function drawGame(mines: BitGrid, open: BitGrid): Picture {
  return highlight(drawHints(mines, "*", open), [CORNER], { tone: "focus", meaning: "the click" });
}

function explainCascade(mines: BitGrid, safe: number): Step[] {
  const waves = [...revealWaves(mines, CORNER)];
  const last = waves.length - 1;
  const every = Math.max(1, Math.ceil(last / MOST_WAVES_SHOWN));
  return waves.flatMap((open, wave) => {
    if (wave % every !== 0 && wave !== last) return [];
    const event =
      wave === 0
        ? "The click opens the corner."
        : `Each open 0 opens its neighbours. After ${counted(wave, "wave")}, ${open.count()} cells are open.`;
    const state =
      wave === last
        ? "No safe cell is left."
        : `That leaves ${counted(safe - open.count(), "safe cell")} to open.`;
    return { text: `${event} ${state}`, picture: drawGame(mines, open) };
  });
}

function explainImpossible(shape: Shape, mineCount: number, safe: number): Step[] {
  const picture = drawFailure(nearMiss(shape, mineCount));
  return [
    { text: `There are ${safe} safe cells. A click opens more than one only if it lands on a 0.` },
    { text: `${obstacle(shape, safe)} So no board works; this is one failed try.`, picture },
  ];
}

function obstacle({ rows, cols }: Shape, safe: number): string {
  if (safe < 4) return `Even in a corner, a 0 opens 4 cells, which is more than ${safe}.`;
  if (Math.min(rows, cols) === 2) {
    return `On a board two cells thick, a 0 opens its cells in pairs, and ${safe} is odd.`;
  }
  return `A 0 in a corner opens 4 cells. One on an edge opens 6, with or without the corner beside it, and any other zeros open at least 8. That never makes ${safe}.`;
}

/** The nearest board that works, less the mines that it has too many. */
function nearMiss(shape: Shape, mineCount: number): BitGrid {
  const mines = oneClickBoard(shape, mineCount + 1) ?? nearMiss(shape, mineCount + 1);
  const [first] = filledCells(mines);
  mines.set(first.row, first.col, 0);
  return mines;
}
