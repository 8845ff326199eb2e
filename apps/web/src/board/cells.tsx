// biome-ignore-all lint/a11y/useSemanticElements: a table element could not hold the canvas of a large board.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and points at a cell.
import type { Position } from "@gridsmith/engine";
import type { Cell, Picture } from "@gridsmith/picture";
import { coloursOf } from "@gridsmith/picture/render";
import type { VNode } from "preact";
import { onDemand } from "../controls/on-demand.tsx";
import { listedProblem } from "../state/document.ts";
import { MOST_CANVAS_CELLS_ACROSS } from "./canvas-size.ts";

const CellCanvas = onDemand(async () => (await import("./canvas.tsx")).CellCanvas, null);
const PathKeys = onDemand(async () => (await import("./paths.tsx")).PathKeys, null);

const styles = new Map<string, string>();

/** The palette is the one that the terminal and the SVG use. */
function styleOf(cell: Cell): string {
  const { id, palette } = listedProblem.value ?? {};
  const key = `${id} ${cell.tone} ${cell.label}`;
  if (!styles.has(key)) {
    const [light, dark] = [coloursOf(cell, "light", palette), coloursOf(cell, "dark", palette)];
    const fill = `background-color:light-dark(${light.fill},${dark.fill})`;
    styles.set(key, `${fill};color:light-dark(${light.ink},${dark.ink})`);
  }
  return styles.get(key) as string;
}

function looksOf(cell: Cell, isCursor = false): { class: string; style: string } {
  const kinds = [
    cell.tone,
    cell.marked && "marked",
    cell.label.length > 1 && "long",
    isCursor && "cursor",
  ];
  return { class: `cell ${kinds.filter(Boolean).join(" ")}`, style: styleOf(cell) };
}

export function Swatch({ cell }: { cell: Cell }): VNode {
  return <span {...looksOf(cell)}>{cell.label}</span>;
}

export function Legend({ picture }: { picture: Picture }): VNode | null {
  if (picture.legend.length === 0 && !picture.paths?.length) return null;
  return (
    <ul class="legend" aria-label="Legend">
      {picture.legend.map((entry) => (
        <li key={entry.meaning}>
          <Swatch cell={entry} /> {entry.meaning}
        </li>
      ))}
      {picture.paths && <PathKeys picture={picture} />}
    </ul>
  );
}

interface RowsProps extends Pick<Picture, "cells"> {
  /** A cell's width over its height. */
  readonly aspect: number;
  readonly role: "cell" | "gridcell";
  /** The cell that the keyboard is at, and the id that it must bear. */
  readonly cursor?: Position & { readonly id: string };
}

/** With more elements than this, the browser cannot restyle and repaint within a frame. */
const MOST_ELEMENTS = 1000;

/** A board's cells: an element each, or a canvas under the one cell that the keyboard is at. */
export function Rows({ cells, aspect, role, cursor }: RowsProps): VNode {
  const cellAt = (row: number, col: number) => {
    const cell = cells[row][col];
    const isCursor = row === cursor?.row && col === cursor.col;
    const about = {
      id: isCursor ? cursor.id : undefined,
      "aria-colindex": col + 1,
      "aria-label": cell.marked ? `${cell.label}, marked` : undefined,
    };
    return (
      <div key={col} role={role} {...about} {...looksOf(cell, isCursor)}>
        {cell.label}
      </div>
    );
  };
  const [rows, cols] = [cells.length, cells[0].length];
  if (rows * cols > MOST_ELEMENTS && Math.max(rows, cols * aspect) <= MOST_CANVAS_CELLS_ACROSS) {
    const { row = 0, col = 0 } = cursor ?? {};
    return (
      <>
        <CellCanvas cells={cells} aspect={aspect} />
        <div
          role="row"
          class="row over"
          aria-rowindex={row + 1}
          style={{ "--row": row, "--col": col }}
        >
          {cellAt(row, col)}
        </div>
      </>
    );
  }
  return (
    <>
      {cells.map((line, row) => (
        <div key={row} role="row" class="row" aria-rowindex={row + 1}>
          {line.map((_, col) => cellAt(row, col))}
        </div>
      ))}
    </>
  );
}
