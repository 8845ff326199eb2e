// biome-ignore-all lint/a11y/useSemanticElements: a table element could not hold the canvas of a large board.
// biome-ignore-all lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what may scroll.
import type { Position } from "@gridsmith/engine";
import { aspectOf, type Picture } from "@gridsmith/picture";
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onDemand } from "../controls/on-demand.tsx";
import { Rows } from "./cells.tsx";

const Paths = onDemand(async () => (await import("./paths.tsx")).Paths, null);

interface FrameProps {
  readonly label: string;
  readonly picture: Picture;
  /** The cell that is kept in view, and whose row and column numbers stand out. */
  readonly target?: Position;
  /** Frames of one group scroll together. */
  readonly scrollGroup?: string;
  /** Present if the board takes edits. */
  readonly editing?: {
    readonly cursor: Position & { readonly id: string };
    /** The pointer is at work, so nothing may move under it. */
    readonly holdStill: boolean;
    readonly frame: HTMLAttributes<HTMLDivElement>;
    readonly board: HTMLAttributes<HTMLDivElement>;
  };
}

/** A board between its row and column numbers, which stay in sight as it scrolls. */
export function BoardFrame({ label, picture, target, scrollGroup, editing }: FrameProps): VNode {
  const { cells } = picture;
  const [rows, cols] = [cells.length, cells[0]?.length ?? 0];
  const frame = useRef<HTMLDivElement>(null);
  const held = useRef(1);
  if (!editing?.holdStill) held.current = aspectOf(picture);
  const aspect = held.current;

  useLayoutEffect(() => {
    if (target && frame.current && !editing?.holdStill) reveal(frame.current, target, rows, cols);
  }, [target?.row, target?.col, rows, cols, editing ? undefined : picture]);

  if (rows * cols === 0) return <p class="hint">{label} has no cells.</p>;
  return (
    <div
      ref={frame}
      class="frame"
      style={{ "--rows": rows, "--cols": cols, "--aspect": aspect }}
      data-scroll-group={scrollGroup}
      onScroll={scrollGroup ? scrollOthers : undefined}
      tabIndex={0}
      {...{
        role: editing ? "grid" : "table",
        "aria-label": label,
        "aria-rowcount": rows,
        "aria-colcount": cols,
        "aria-activedescendant": editing?.cursor.id,
      }}
      {...editing?.frame}
    >
      <div class="corner" />
      <Ruler along="columns" count={cols} marked={target?.col} />
      <Ruler along="rows" count={rows} marked={target?.row} />
      <div class="board" role="rowgroup" {...editing?.board}>
        <Rows
          cells={cells}
          aspect={aspect}
          role={editing ? "gridcell" : "cell"}
          cursor={editing?.cursor}
        />
        {picture.paths && <Paths picture={picture} aspect={aspect} />}
      </div>
    </div>
  );
}

const MOST_NUMBERED = 20;

interface RulerProps {
  readonly along: "rows" | "columns";
  readonly count: number;
  readonly marked?: number;
}

function Ruler({ along, count, marked = Number.NEGATIVE_INFINITY }: RulerProps): VNode {
  const every = along === "rows" || count <= MOST_NUMBERED ? 1 : 5;
  const numbers = Array.from({ length: Math.floor(count / every) }, (_, at) => (at + 1) * every);
  // Where numbers are sparse they are also wider than a cell, and would run into the marked one.
  const shown = numbers.filter((number) => Math.abs(number - marked - 1) > (every > 1 ? 1 : 0));
  const tick = (number: number, kind?: string) => (
    <i key={number} class={kind} style={{ "--at": number - 1 }} data-number={number} />
  );
  return (
    <div class={`ruler ${along}`} aria-hidden="true">
      {shown.map((number) => tick(number))}
      {marked >= 0 && marked < count && tick(marked + 1, "target")}
    </div>
  );
}

/** Scrolls the frame, and never the page, until the cell and its neighbours are in view. */
function reveal(frame: HTMLElement, { row, col }: Position, rows: number, cols: number): void {
  const board = frame.querySelector(".board") as HTMLElement;
  const [width, height] = [board.offsetWidth / cols, board.offsetHeight / rows];
  const nearest = (scroll: number, at: number, size: number, room: number) =>
    Math.min((at - 2) * size, Math.max(scroll, (at + 3) * size - room));
  const corner = frame.firstElementChild as HTMLElement;
  frame.scrollTo(
    nearest(frame.scrollLeft, col, width, frame.clientWidth - corner.offsetWidth),
    nearest(frame.scrollTop, row, height, frame.clientHeight - corner.offsetHeight),
  );
}

/** Frames that were scrolled to match another. One of another shape must not pull that one back. */
const following = new WeakSet<Element>();

function scrollOthers({ currentTarget: moved }: { currentTarget: HTMLElement }): void {
  if (following.delete(moved)) return;
  for (const other of document.querySelectorAll<HTMLElement>("[data-scroll-group]")) {
    if (other.dataset.scrollGroup !== moved.dataset.scrollGroup) continue;
    const { scrollLeft, scrollTop } = other;
    other.scrollTo(moved.scrollLeft, moved.scrollTop);
    if (other.scrollLeft !== scrollLeft || other.scrollTop !== scrollTop) following.add(other);
  }
}
