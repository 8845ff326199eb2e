import { fillGrid, type Grid, type Position } from "@gridsmith/engine";
import {
  blankTable,
  isWide,
  LARGEST,
  magnitude,
  type Table,
  toWhole,
  valueAt,
  type Whole,
} from "@gridsmith/io";
import { highlight, type Picture } from "@gridsmith/picture";
import type { VNode } from "preact";
import { Painter } from "../board/painter.tsx";
import { NumberField } from "../controls/number-field.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { shownCase } from "../state/reading.ts";
import { orComplain, type Spot, setValue } from "./edits.ts";
import { faultAt, isSize, nameOf, singleSymbols, type View } from "./view.ts";

const NumberPainter = onDemand(
  async () => (await import("../board/number-painter.tsx")).NumberPainter,
);

interface ValueProps {
  readonly view: View;
  readonly spot: Spot;
}

const TOO_LARGE = "That number is too large.";

/** A field for one number or one character. */
export function Scalar({ view, spot }: ValueProps): VNode {
  const { variable, turns } = spot;
  const { format } = view.problem;
  const value = valueAt(view.testCase[variable.name], turns) as Whole;
  const faulty = faultAt(view, spot) !== undefined;
  if (variable.symbols) {
    return (
      <label class="field">
        {variable.name}
        <select
          aria-label={nameOf(spot)}
          aria-invalid={faulty}
          value={Number(value)}
          onChange={({ currentTarget }) => orComplain(setValue(spot, Number(currentTarget.value)))}
        >
          {[...variable.symbols].map((symbol, place) => (
            <option key={symbol} value={place}>
              {symbol}
            </option>
          ))}
        </select>
      </label>
    );
  }
  function set(typed: bigint, gesture: unknown): string | undefined {
    const { min } = format.ranges[variable.slot];
    if (typed < min && isSize(format, variable)) return `${variable.name} is at least ${min}.`;
    return magnitude(typed) > LARGEST ? TOO_LARGE : setValue(spot, toWhole(typed), gesture);
  }
  return (
    <NumberField
      label={variable.name}
      name={nameOf(spot)}
      value={value}
      decimals={variable.decimals}
      faulty={faulty}
      onChange={set}
    />
  );
}

/** A board for a matrix, an array or a string. */
export function Board({ view, spot }: ValueProps): VNode {
  const { problem, testCase } = view;
  const { format } = problem;
  const { variable, turns } = spot;
  const table = valueAt(testCase[variable.name], turns) as Table;
  const alone =
    turns.length === 0 &&
    format.variables.every((other) => other === variable || other.shape.length === 0);
  const label = alone ? "Input board" : `Board ${nameOf(spot)}`;
  const cell = faultAt(view, spot)?.cell;
  const decorate = (picture: Picture) => ({
    ...highlight(picture, cell ? [cell] : [], { tone: "wrong", meaning: "at fault" }),
    legend: [],
  });

  function fill(places: readonly Position[], typed: bigint, gesture?: unknown): string | undefined {
    const value = toWhole(typed);
    const most = isWide(format.ranges[variable.slot]) ? LARGEST : Number.MAX_SAFE_INTEGER;
    if (magnitude(value) > most) return TOO_LARGE;
    // The reader's own tables may have no room for a number past the limits.
    const now = valueAt(shownCase.value?.[variable.name], turns) as Grid;
    const filled: Table = fillGrid(blankTable(format, variable, now) as Grid, (row, col) =>
      now.get(row, col),
    );
    for (const { row, col } of places) filled.set(row, col, value);
    return setValue(spot, filled, gesture);
  }

  return (
    <div class="table">
      {(!alone || !problem.solver) && <h3>{variable.name}</h3>}
      {variable.symbols ? (
        <Painter
          problem={problem}
          label={label}
          grid={table as Grid}
          symbols={variable.symbols}
          singles={singleSymbols(format, variable)}
          decorate={decorate}
          onChange={(grid, gesture) => orComplain(setValue(spot, grid, gesture))}
        />
      ) : (
        <NumberPainter
          label={label}
          table={table}
          decimals={variable.decimals}
          decorate={decorate}
          onChange={fill}
        />
      )}
    </div>
  );
}
