import type { Grid } from "@gridsmith/engine";
import {
  blankTable,
  counted,
  printGrid,
  showSymbols,
  takenSizes,
  type Variable,
  valueAt,
} from "@gridsmith/io";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { editCase, type Spot, withValue } from "./edits.ts";
import { FaultNote } from "./fault.tsx";
import { faultAt, nameOf, type View, type Within } from "./view.ts";

/** A field for each word of one row. */
export function Words({ variable, view, turns }: Within & { variable: Variable }): VNode {
  const words = valueAt(view.testCase[variable.name], turns) as Grid[];
  const spots = words.map((_, at) => ({ variable, turns: [...turns, at] }));
  const names = [variable, ...takenSizes(variable)];
  const faults = spots.map((spot) =>
    names.map((name) => faultAt(view, { ...spot, variable: name })).find(Boolean),
  );
  return (
    <>
      <div class="fields">
        {spots.map((spot, at) => (
          <Word
            key={at}
            view={view}
            spot={spot}
            letters={words[at]}
            faulty={faults[at] !== undefined}
          />
        ))}
      </div>
      <FaultNote fault={faults.find(Boolean)} />
    </>
  );
}

interface WordProps {
  readonly view: View;
  readonly spot: Spot;
  readonly letters: Grid;
  readonly faulty: boolean;
}

function Word({ view, spot, letters, faulty }: WordProps): VNode {
  const { variable } = spot;
  const { name, symbols = "" } = variable;
  const gesture = useRef({});
  // What was typed and not taken, for as long as the word that it was typed over stands.
  const [draft, setDraft] = useState<{ over: string; text: string; refusal: string }>();
  const word = printGrid(letters, symbols).trimEnd();
  const refused = draft?.over === word ? draft : undefined;

  function set(text: string): string | undefined {
    const [length] = takenSizes(variable);
    const places = [...text].map((symbol) => symbols.indexOf(symbol));
    if (text === "" || places.includes(-1))
      return `A word of ${name} is made of ${showSymbols(symbols)}.`;
    if (!length && text.length !== word.length)
      return `This word has ${counted(word.length, "symbol")}.`;
    const table = blankTable(view.problem.format, variable, { rows: 1, cols: places.length });
    for (const [col, place] of places.entries()) table.set(0, col, place);
    return editCase((testCase) => {
      const spelt = withValue(testCase, spot, table);
      return length ? withValue(spelt, { ...spot, variable: length }, table.cols) : spelt;
    }, gesture.current);
  }

  const text = refused?.text ?? word;
  return (
    <>
      <input
        type="text"
        class="word"
        value={text}
        size={Math.min(40, text.length + 1)}
        spellcheck={false}
        autocapitalize="off"
        aria-label={nameOf(spot)}
        aria-invalid={faulty || refused !== undefined}
        onInput={({ currentTarget: { value } }) => {
          const refusal = set(value);
          setDraft(refusal ? { over: word, text: value, refusal } : undefined);
        }}
        onBlur={() => {
          gesture.current = {};
          setDraft(undefined);
        }}
      />
      {refused && (
        <span class="refusal" role="alert">
          {refused.refusal}
        </span>
      )}
    </>
  );
}
