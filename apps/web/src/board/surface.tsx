import type { Grid, Position } from "@gridsmith/engine";
import type { Picture } from "@gridsmith/picture";
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Tick } from "../controls/tick.tsx";
import { takeBack } from "../state/document.ts";
import { Legend } from "./cells.tsx";
import { BoardFrame } from "./frame.tsx";
import { holdPage } from "./hold-page.ts";
import { cellAt, cellsBetween, inside, movedBy } from "./strokes.ts";

/** One drag, tap or key press. It is the gesture that Undo takes back as a whole. */
export interface Stroke {
  readonly start: Position;
  last: Position | undefined;
  /** For the painter to note the grid as the stroke found it. */
  before?: Grid;
}

interface SurfaceProps {
  readonly label: string;
  readonly picture: Picture;
  /** How to use it, in a sentence or two. */
  readonly help: string;
  /** Where the keyboard is, if the caller decides that. */
  readonly cursor?: Position;
  /** The brushes. */
  readonly children?: ComponentChildren;
  onCursor?(cursor: Position): void;
  /** The focus has left the board. */
  onLeave?(): void;
  onStroke(places: Position[], stroke: Stroke): void;
  /** Has the first say on every key, and tells whether it took it. */
  onKey(key: string, cursor: Position): boolean;
}

/** A finger that moves is scrolling, unless its owner has said that it paints. */
const fingerPaints = signal(false);

function setFingerPaints(paints: boolean): void {
  fingerPaints.value = paints;
}

/** A board that takes strokes from a mouse, a pen, a finger or the keyboard. */
export function Surface(props: SurfaceProps): VNode {
  const { label, picture, onStroke } = props;
  const shape = { rows: picture.cells.length, cols: picture.cells[0]?.length ?? 0 };
  const [moved, setMoved] = useState<Position & { byKey?: boolean }>({ row: 0, col: 0 });
  const wanted = props.cursor ?? moved;
  const cursor = inside(shape, wanted.row, wanted.col);
  const stroke = useRef<Stroke | undefined>(undefined);
  /** The coming render is for a stroke that has just ended, or for a loss of focus. */
  const settling = useRef(false);
  useLayoutEffect(() => {
    settling.current = false;
  });
  const id = useId();
  const onlyTaps = (event: PointerEvent) => event.pointerType !== "mouse" && !fingerPaints.value;

  function drag(event: PointerEvent): void {
    if (!stroke.current) return;
    const cell = cellAt(event.currentTarget as Element, shape, event);
    if (cell) onStroke(cellsBetween(stroke.current.last ?? cell, cell), stroke.current);
    stroke.current.last = cell;
  }

  function press(event: PointerEvent): void {
    const board = event.currentTarget as Element;
    const cell = cellAt(board, shape, event);
    if (!event.isPrimary) abandon();
    if (!cell || !event.isPrimary || event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    holdPage();
    stroke.current = { start: cell, last: cell };
    setMoved(cell);
    props.onCursor?.(cell);
    if (!onlyTaps(event)) drag(event);
  }

  function release(event: PointerEvent): void {
    const { current } = stroke;
    const cell = cellAt(event.currentTarget as Element, shape, event);
    const tapped = cell && cell.row === current?.start.row && cell.col === current.start.col;
    if (tapped && onlyTaps(event)) {
      settling.current = true;
      onStroke([cell], current);
    }
    stroke.current = undefined;
  }

  /** A second finger, or the browser, has made the touch a pinch or a scroll. */
  function abandon(): void {
    if (stroke.current) takeBack(stroke.current);
    stroke.current = undefined;
  }

  function leave(): void {
    settling.current = true;
    setMoved(cursor);
    props.onLeave?.();
  }

  function key(event: KeyboardEvent): void {
    const to = movedBy(event, shape, cursor);
    if (event.altKey || event.metaKey || (event.ctrlKey && !to)) return;
    const taken = props.onKey(event.key, cursor);
    const paints = event.key === " " || event.key === "Enter";
    if (!taken && !to && !paints) return;
    event.preventDefault();
    setMoved({ ...(to ?? cursor), byKey: true });
    props.onCursor?.(to ?? cursor);
    if (!taken && paints) onStroke([cursor], { start: cursor, last: cursor });
  }

  return (
    <div class="figure">
      <BoardFrame
        label={label}
        picture={picture}
        target={moved.byKey ? cursor : picture.subject}
        editing={{
          cursor: { ...cursor, id: `${id}-${cursor.row}-${cursor.col}` },
          holdStill: stroke.current !== undefined || settling.current,
          frame: {
            "aria-describedby": `${id}-help`,
            onKeyDown: key,
            onBlur: leave,
          },
          board: {
            class: fingerPaints.value ? "board paintable by-finger" : "board paintable",
            onPointerDown: press,
            onPointerMove: (event) => onlyTaps(event) || drag(event),
            onPointerUp: release,
            onPointerCancel: abandon,
          },
        }}
      />
      <Legend picture={picture} />
      {props.children}
      <Tick class="for-touch" checked={fingerPaints.value} onChange={setFingerPaints}>
        Drag to paint, not to scroll
      </Tick>
      <p class="hint help" id={`${id}-help`}>
        {props.help}
      </p>
    </div>
  );
}
