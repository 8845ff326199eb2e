import { fillGrid, type Grid } from "@gridsmith/engine";
import { blankGrid, type Case, printGrid } from "@gridsmith/io";
import { highlight, MAX_DRAWN_CELLS } from "@gridsmith/picture";
import {
  type AnswerBoard,
  type Fault,
  faultOf,
  spellWalk,
  type WholeProblem,
  walkCells,
} from "@gridsmith/testing";
import type { ComponentChildren, VNode } from "preact";
import { NothingDrawn } from "../board/nothing-drawn.tsx";
import { Painter } from "../board/painter.tsx";
import { PathPainter } from "../board/path-painter.tsx";
import { NumberField } from "../controls/number-field.tsx";
import { Tick } from "../controls/tick.tsx";
import { TOO_LARGE_TO_EDIT, withAttempt } from "../editor/edits.ts";
import { change, listedProblem, work } from "../state/document.ts";
import { caseIndex, drawnCase } from "../state/reading.ts";
import type { Attempt as Drawing } from "../state/work.ts";
import { VerdictNote } from "./verdict.tsx";

const FIRST_WIDTH = 6;

interface Task {
  readonly problem: WholeProblem;
  readonly testCase: Case;
}

const drawing = (): Drawing | undefined => work.attempts.value[caseIndex.value];

function revise(drawn: Drawing | undefined, changes: Drawing, gesture?: unknown): undefined {
  change({ attempts: withAttempt({ ...drawn, ...changes }) }, gesture);
}

/** Draw an answer to the case on show, and have it judged at every stroke. */
export function AttemptPane(): VNode {
  const [problem, testCase] = [listedProblem.value, drawnCase.value];
  const { board } = problem?.solver.answer ?? {};
  if (!problem || !testCase) return <NothingDrawn />;
  if (board) return <BoardAttempt problem={problem} testCase={testCase} board={board} />;
  return <PathAttempt problem={problem} testCase={testCase} />;
}

/** What is wrong with a drawn answer, in words that do not give the right one away. */
function judge({ problem, testCase }: Task, drawn: Drawing | undefined, answer: unknown) {
  const fault = drawn && faultOf(problem.solver, testCase, drawn.saysNone ? undefined : answer);
  return fault?.hint ?? fault;
}

function BoardAttempt({ board, ...task }: Task & { board: AnswerBoard }): VNode {
  const { rows, cols } = board.shape(task.testCase);
  const { symbols } = board;
  const drawn = drawing();
  const shape = { rows, cols: cols ?? drawn?.cols ?? FIRST_WIDTH };
  const grid = fillGrid(blankGrid(shape, symbols), (row, col) =>
    symbols.indexOf(drawn?.rows?.[row]?.[col] ?? symbols[0]),
  );
  const fault = judge(task, drawn, grid);
  const paint = (painted: Grid, gesture: unknown) =>
    revise(drawing(), { rows: printGrid(painted, symbols).trimEnd().split("\n") }, gesture);
  function resize(width: bigint, gesture: unknown): string | undefined {
    if (width < 1) return "A board has at least 1 column.";
    if (rows * Number(width) > MAX_DRAWN_CELLS) return TOO_LARGE_TO_EDIT;
    return revise(drawing(), { cols: Number(width) }, gesture);
  }
  return (
    <Judged
      drawn={drawn}
      fault={fault}
      none={board.none}
      invitation="Paint an answer to this case."
      fields={
        cols === undefined && <NumberField label="Columns" value={grid.cols} onChange={resize} />
      }
    >
      <Painter
        problem={task.problem}
        label="Your attempt"
        grid={grid}
        symbols={symbols}
        decorate={(plain) =>
          highlight(plain, fault?.cells ?? [], { tone: "wrong", meaning: "at fault" })
        }
        onChange={paint}
      />
    </Judged>
  );
}

function PathAttempt(task: Task): VNode {
  const { testCase, problem } = task;
  const { answer } = problem.solver;
  const ground = answer.draw?.(testCase, "");
  if (!answer.path || !ground) return <NothingDrawn />;
  const start = answer.path.start(testCase);
  // No path can be led off the map, so one that leaves it was drawn before the maze changed.
  const fits = walkCells(start, drawing()?.steps ?? "").every(
    ({ row, col }) => ground.cells[row]?.[col],
  );
  const drawn = fits ? drawing() : undefined;
  const steps = drawn?.steps ?? "";
  const fault = judge(task, drawn, steps);
  // Without `at`, the whole path is drawn: the user has to see where it ends.
  const picture = answer.draw?.(testCase, steps, fault && { ...fault, at: undefined }) ?? ground;
  return (
    <Judged
      drawn={drawn}
      fault={fault}
      none={answer.path.none}
      invitation="Draw a path from the start."
    >
      <PathPainter
        label="Your attempt"
        picture={picture}
        cells={walkCells(start, steps)}
        onChange={(cells, gesture) => revise(drawn, { steps: spellWalk(cells) }, gesture)}
      />
    </Judged>
  );
}

interface JudgedProps {
  /** Nothing is judged until something is drawn. */
  readonly drawn: Drawing | undefined;
  readonly fault: Fault | undefined;
  /** The word for "there is none", if that can be the answer. */
  readonly none: string | undefined;
  readonly invitation: string;
  readonly fields?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Judged({ drawn, fault, none, invitation, fields, children }: JudgedProps): VNode {
  const saysNone = drawn?.saysNone ?? false;
  const clear = () => drawn && change({ attempts: withAttempt(undefined) });
  return (
    <>
      <div class="toolbar">
        <div class="fields">
          {fields}
          {none && (
            <Tick checked={saysNone} onChange={(saysNone) => revise(drawn, { saysNone })}>
              My answer is {none}
            </Tick>
          )}
        </div>
        <button type="button" class="last" aria-disabled={!drawn} onClick={clear}>
          Clear
        </button>
      </div>
      {!saysNone && children}
      {drawn ? (
        <VerdictNote
          verdict={fault ? "WA" : "AC"}
          reason={fault?.reason ?? "It obeys every rule."}
          notes={[]}
        />
      ) : (
        <div class="message toolbar">
          <p role="status">{invitation} It is judged at every stroke.</p>
          <button type="button" onClick={() => revise(undefined, {})}>
            Judge it as it is
          </button>
        </div>
      )}
    </>
  );
}
