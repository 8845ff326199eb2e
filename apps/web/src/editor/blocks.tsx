import { type Either, graphsOf, LINES, type Repeat, type Value, valueAt } from "@gridsmith/io";
import { drawGraph } from "@gridsmith/testing";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GraphFigure } from "../board/figure.tsx";
import { Pager } from "../controls/pager.tsx";
import { orComplain, setValue } from "./edits.ts";
import { spliceTurn, takesTurns } from "./turn-edits.ts";
import { type LinesProps, turnNumber, type Within } from "./view.ts";
import { Words } from "./words.tsx";
import "./blocks.css";

interface BlockProps<Block> extends Within {
  readonly line: Block;
  /** Draws the lines inside. */
  readonly Lines: FunctionComponent<LinesProps>;
}

export function BranchView({ line, view, turns, Lines }: BlockProps<Either>): VNode {
  const spot = { variable: line.choice, turns };
  const taken = Number(valueAt(view.testCase[line.choice.name], turns));
  return (
    <>
      <select
        aria-label={`Kind of entry ${turnNumber(turns)}`.trim()}
        value={taken}
        onChange={({ currentTarget }) => orComplain(setValue(spot, Number(currentTarget.value)))}
      >
        {line.branches.map(({ word }, at) => (
          <option key={word} value={at}>
            {word}
          </option>
        ))}
      </select>
      <Lines lines={line.branches[taken].body} view={view} turns={turns} />
    </>
  );
}

const TURNS_A_PAGE = 8;

export function Turns(props: BlockProps<Repeat>): VNode {
  const { line, view, turns } = props;
  return line.word ? (
    <Words variable={line.word} view={view} turns={turns} />
  ) : (
    <Entries {...props} />
  );
}

function Entries({ line, view, turns, Lines }: BlockProps<Repeat>): VNode | null {
  const names = LINES.reads(line.body);
  const [chosen, choose] = useState(0);
  const { variable, turns: faultTurns } = view.fault ?? {};
  const faultTurn = variable && names.includes(variable) ? faultTurns?.[turns.length] : undefined;
  useLayoutEffect(() => {
    if (faultTurn !== undefined) choose(Math.floor(faultTurn / TURNS_A_PAGE));
  }, [faultTurn]);
  if (names.length === 0) return null;

  const { length } = valueAt(view.testCase[names[0].name], turns) as Value[];
  const pages = Math.max(1, Math.ceil(length / TURNS_A_PAGE));
  const page = Math.min(chosen, pages - 1);
  const first = page * TURNS_A_PAGE;
  const shown = Array.from(
    { length: Math.min(TURNS_A_PAGE, length - first) },
    (_, at) => first + at,
  );
  const changeable = takesTurns(line, view.problem.format);
  const { format } = view.problem;
  const graphs = graphsOf(format)
    .filter(({ repeat }) => repeat === line)
    .flatMap((graph) => drawGraph(format, view.testCase, graph, turns)?.picture?.graph ?? []);
  const isFaultHere = turns.every((turn, depth) => faultTurns?.[depth] === turn);
  function add(): void {
    spliceTurn(line, turns);
    choose(Math.floor(length / TURNS_A_PAGE));
  }
  return (
    <div class="turns">
      {shown.map((turn) => (
        <div key={turn} class="turn">
          <span class="hint">{turn + 1}</span>
          <div class="turn-body">
            <Lines lines={line.body} view={view} turns={[...turns, turn]} />
          </div>
          {changeable && (
            <button
              type="button"
              aria-label={`Remove entry ${turnNumber([...turns, turn])}`}
              onClick={() => spliceTurn(line, turns, turn)}
            >
              ✕
            </button>
          )}
        </div>
      ))}
      <div class="toolbar">
        {changeable && (
          <div class="actions quiet">
            <button type="button" onClick={add}>
              Add entry
            </button>
          </div>
        )}
        {pages > 1 && <Pager noun="page" index={page} count={pages} onChange={choose} />}
      </div>
      {/* Below the fields, which would otherwise move as its height changes with each edit. */}
      {graphs.map((graph, at) => (
        <GraphFigure
          key={at}
          graph={graph}
          label={`Input graph ${turnNumber(turns)}`.trim()}
          faulty={isFaultHere ? faultTurn : undefined}
        />
      ))}
    </div>
  );
}
