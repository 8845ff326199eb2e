import type { Cell, Picture } from "@gridsmith/picture";
import { coloursOf, type Theme } from "@gridsmith/picture/render";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listedProblem } from "../state/document.ts";
import { theme } from "../state/theme.ts";
import { CELL } from "./canvas-size.ts";

/** Draws a board's cells, and after that only those that change. */
export function CellCanvas({ cells, aspect }: Pick<Picture, "cells"> & { aspect: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<{ cells: Picture["cells"]; look: string } | undefined>(undefined);
  const [rows, cols, shade] = [cells.length, cells[0].length, theme.value];
  const width = Math.round(CELL * aspect);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    const look = `${rows} ${cols} ${width} ${shade}`;
    const before = drawn.current?.look === look ? drawn.current.cells : undefined;
    Object.assign(context, {
      font: `bold ${Math.round(CELL * (aspect > 1 ? 0.62 : 0.75))}px monospace`,
      textAlign: "center",
      textBaseline: "middle",
      lineWidth: CELL / 14,
    });
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const [cell, old] = [cells[row][col], before?.[row][col]];
        if (cell.label !== old?.label || cell.tone !== old.tone || cell.marked !== old.marked) {
          drawCell(context, cell, { x: col * width, y: row * CELL, width }, shade);
        }
      }
    }
    drawn.current = { cells, look };
  });
  return <canvas ref={canvas} width={cols * width} height={rows * CELL} />;
}

function drawCell(
  context: CanvasRenderingContext2D,
  cell: Cell,
  { x, y, width }: { x: number; y: number; width: number },
  shade: Theme,
): void {
  const { fill, ink } = coloursOf(cell, shade, listedProblem.peek()?.palette);
  // The gap that is left shows the canvas's background, as the lines of the grid.
  context.clearRect(x, y, width, CELL);
  context.fillStyle = fill;
  context.fillRect(x, y, width - 1, CELL - 1);
  context.fillStyle = ink;
  context.strokeStyle = ink;
  if (cell.tone !== "covered")
    context.fillText(cell.label, x + width / 2, y + CELL / 2 + 1, width - (cell.marked ? 6 : 2));
  if (cell.marked) context.strokeRect(x + 0.5, y + 0.5, width - 2, CELL - 2);
}
