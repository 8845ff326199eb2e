import { fillGrid, type Grid } from "@gridsmith/engine";
import { blankGrid, type Case, printGrid, printInput } from "@gridsmith/io";
import { MAX_DRAWN_CELLS } from "@gridsmith/picture";
import {
  type AnswerBoard,
  answerText,
  spellWalk,
  type WholeProblem,
  walkCells,
} from "@gridsmith/testing";
import { type CheckResult, checkOutput } from "@gridsmith/testing/judge";
import type { ComponentChildren, VNode } from "preact";
import { NothingDrawn } from "../board/nothing-drawn.tsx";
import { Painter } from "../board/painter.tsx";
import { PathPainter } from "../board/path-painter.tsx";
import { NumberField } from "../controls/number-field.tsx";
import { Tick } from "../controls/tick.tsx";
import { TOO_LARGE_TO_EDIT, withAttempt } from "../editor/edits.ts";
import { change, listed, work } from "../state/document.ts";
import { caseIndex, drawnCase } from "../state/reading.ts";
import type { Attempt as Drawing } from "../state/work.ts";
import { Verdict } from "./verdict.tsx";

const FIRST_WIDTH = 6;

interface Task {
  readonly problem: WholeProblem;
  readonly testCase: Case;
}

const drawing = (): Drawing | undefined => work.attempts.value[caseIndex.value];

function revise(changes: Drawing, gesture?: unknown): undefined {
  change({ attempts: withAttempt({ ...drawing(), ...changes }) }, gesture);
}

/** Draw an answer to the case on show, and have it judged at every stroke. */
export function Attempt(): VNode {
  const [problem, testCase] = [listed.value, drawnCase.value];
  const { board } = problem?.solver.answer ?? {};
  if (!problem || !testCase) return <NothingDrawn />;
  if (board) return <BoardAttempt problem={problem} testCase={testCase} board={board} />;
  return <PathAttempt problem={problem} testCase={testCase} />;
}

/** Nothing is judged until something is drawn. */
function judge({ problem, testCase }: Task, answer: unknown): CheckResult | undefined {
  if (!drawing()) return undefined;
  const output = answerText(problem, drawing()?.saysNone ? undefined : answer, 1);
  const result = checkOutput(problem, printInput(problem.format, [testCase]), output);
  const reason = result.verdict === "AC" ? "It obeys every rule." : result.reason;
  return { ...result, reason: reason.replace("case 1: ", "") };
}

function BoardAttempt({ board, ...task }: Task & { board: AnswerBoard }): VNode {
  const { rows, cols } = board.shape(task.testCase);
  const { symbols } = board;
  const drawn = drawing();
  const shape = { rows, cols: cols ?? drawn?.cols ?? FIRST_WIDTH };
  const grid = fillGrid(blankGrid(shape, symbols), (row, col) =>
    symbols.indexOf(drawn?.rows?.[row]?.[col] ?? symbols[0]),
  );
  const result = judge(task, grid);
  const paint = (painted: Grid, gesture: unknown) =>
    revise({ rows: printGrid(painted, symbols).trimEnd().split("\n") }, gesture);
  function resize(width: bigint, gesture: unknown): string | undefined {
    if (width < 1) return "A board has at least 1 column.";
    if (rows * Number(width) > MAX_DRAWN_CELLS) return TOO_LARGE_TO_EDIT;
    return revise({ cols: Number(width) }, gesture);
  }
  return (
    <Judged
      result={result}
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
        decorate={(plain) => result?.given?.picture ?? plain}
        onChange={paint}
      />
    </Judged>
  );
}

function PathAttempt(task: Task): VNode {
  const { answer } = task.problem.solver;
  const steps = drawing()?.steps ?? "";
  const whole = answer.draw?.(task.testCase, steps);
  if (!answer.path || !whole) return <NothingDrawn />;
  const result = judge(task, steps);
  return (
    <Judged result={result} none={answer.path.none} invitation="Draw a path from the start.">
      <PathPainter
        label="Your attempt"
        // The judge's picture stops at the fault, but the user has to see where the path ends.
        picture={{ ...(result?.given?.picture ?? whole), paths: whole.paths }}
        cells={walkCells(answer.path.start(task.testCase), steps)}
        onChange={(cells, gesture) => revise({ steps: spellWalk(cells) }, gesture)}
      />
    </Judged>
  );
}

interface JudgedProps {
  readonly result: CheckResult | undefined;
  /** The word for "there is none", if that can be the answer. */
  readonly none: string | undefined;
  readonly invitation: string;
  readonly fields?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Judged({ result, none, invitation, fields, children }: JudgedProps): VNode {
  const saysNone = drawing()?.saysNone ?? false;
  const clear = () => drawing() && change({ attempts: withAttempt(undefined) });
  return (
    <>
      <div class="toolbar">
        <div class="fields">
          {fields}
          {none && (
            <Tick checked={saysNone} onChange={(saysNone) => revise({ saysNone })}>
              My answer is {none}
            </Tick>
          )}
        </div>
        <button type="button" class="last" aria-disabled={!drawing()} onClick={clear}>
          Clear
        </button>
      </div>
      {!saysNone && children}
      {result ? (
        <Verdict {...result} />
      ) : (
        <div class="message toolbar">
          <p role="status">{invitation} It is judged at every stroke.</p>
          <button type="button" onClick={() => revise({})}>
            Judge it as it is
          </button>
        </div>
      )}
    </>
  );
}
