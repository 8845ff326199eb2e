import type { Position } from "@gridsmith/engine";
import { type Case, cellName, decimalText, decimalValue, type Table } from "@gridsmith/io";
import { draw, type Picture } from "@gridsmith/picture";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { NumberField } from "../controls/number-field.tsx";
import { complain } from "../state/notice.ts";
import { shownCase } from "../state/reading.ts";
import { inside } from "./strokes.ts";
import { Surface } from "./surface.tsx";

interface NumberPainterProps {
  readonly label: string;
  readonly table: Table;
  readonly decimals?: number;
  decorate(picture: Picture): Picture;
  /** Gives the reason if it cannot take the value. */
  onChange(places: readonly Position[], value: bigint, gesture?: unknown): string | undefined;
}

/** A grid of numbers that works as a spreadsheet does: pick a cell and type, or drag it to fill. */
export function NumberPainter({
  label,
  table,
  decimals,
  decorate,
  onChange,
}: NumberPainterProps): VNode {
  const [picked, pick] = useState<Position>();
  const cursor = inside(table, picked?.row ?? 0, picked?.col ?? 0);
  /** The keys that have gone into this cell since the cursor came to it, and the case that they made. */
  const typing = useRef<{ text: string; made?: Case }>({ text: "" });
  const picture = draw(table, (row, col) => {
    const value = table.get(row, col);
    const isPicked = picked && row === cursor.row && col === cursor.col;
    return {
      label: decimalText(value, decimals),
      tone: isPicked ? "focus" : value === 0 ? "open" : "number",
    };
  });

  function moveTo(cell: Position): void {
    if (cell.row !== cursor.row || cell.col !== cursor.col) typing.current = { text: "" };
    pick(cell);
  }

  function set(places: readonly Position[], value: bigint, gesture: unknown): void {
    const refusal = onChange(places, value, gesture);
    if (refusal) complain(refusal);
  }

  function onKey(key: string): boolean {
    // After Undo, an edit elsewhere or a turn to another case, a digit starts a new number.
    if (typing.current.made !== shownCase.value) typing.current = { text: "" };
    const { text } = typing.current;
    const now = decimals && text ? text : decimalText(table.get(cursor.row, cursor.col), decimals);
    if (/^\d$/.test(key)) typing.current.text = text + key;
    else if (key === "." && decimals) typing.current.text = `${text}.`;
    else if (key === "-") typing.current.text = "-";
    else if (key === "Backspace") typing.current.text = now.slice(0, -1);
    else if (key === "Delete") typing.current.text = "";
    else return false;
    const value = decimalValue(typing.current.text.replace(/^-?/, "$&0"), decimals);
    // A second point, or a digit too many after the first, is not taken.
    if (value === undefined) typing.current.text = text;
    else set([cursor], BigInt(value), typing.current);
    typing.current.made = shownCase.value;
    return true;
  }

  const name = table.rows === 1 ? `place ${cursor.col + 1}` : cellName(cursor);
  return (
    <Surface
      label={label}
      picture={decorate(picture)}
      cursor={cursor}
      help="Pick a cell and type its number. Drag a cell to copy it to others."
      onCursor={moveTo}
      onStroke={(places, stroke) => {
        typing.current = { text: "" };
        const value = table.get(stroke.start.row, stroke.start.col);
        if (places.some(({ row, col }) => table.get(row, col) !== value))
          set(places, BigInt(value), stroke);
      }}
      onKey={onKey}
      onLeave={() => {
        typing.current = { text: "" };
      }}
    >
      {table.rows * table.cols > 0 && (
        <div class="fields cell-field">
          <NumberField
            key={name}
            label={name}
            name={`${label}: ${name}`}
            value={table.get(cursor.row, cursor.col)}
            decimals={decimals}
            onChange={(value, gesture) => onChange([cursor], value, gesture)}
          />
        </div>
      )}
    </Surface>
  );
}
