import {
  type Case,
  type FormatTree,
  grouped,
  inputCells,
  printInput,
  type Value,
  type Variable,
} from "@gridsmith/io";
import { MAX_DRAWN_CELLS } from "@gridsmith/picture";
import { change, work } from "../state/document.ts";
import { complain } from "../state/notice.ts";
import { caseIndex, layoutOf, reading } from "../state/reading.ts";
import { type Attempt, type Changes, LONGEST_TEXT } from "../state/work.ts";
import { EditRefusal, refit, withLeaf } from "./refit.ts";

export const TOO_LARGE_TO_EDIT: string = `The editor draws up to ${grouped(MAX_DRAWN_CELLS)} cells.`;

/** A name, at these turns of the repeats around it. */
export interface Spot {
  readonly variable: Variable;
  readonly turns: readonly number[];
}

/**
 * Makes the input of the cases that `revise` gives, or says why not. The one at `selected` has the
 * last word on what all cases share. An outdated board has no reading, and so takes no edit.
 */
export function edit(
  revise: (cases: readonly Case[]) => readonly Case[],
  { selected = caseIndex.value, ...more }: Changes,
  gesture?: unknown,
): string | undefined {
  if (!reading.value) return undefined;
  const { problem, cases } = reading.value;
  try {
    const revised = revise(cases);
    const fitted = refitAll(problem.format, revised, Math.min(selected, revised.length - 1));
    const text = printInput(problem.format, fitted);
    if (text.length > LONGEST_TEXT) return "That would make the input too long for this page.";
    const again = layoutOf(problem, text);
    if (again instanceof Error) return `The input could not be read back: ${again.reason}.`;
    if (again.cases.length !== fitted.length) return "That would read as the end of the input.";
    change({ text, selected, ...more }, gesture);
    return undefined;
  } catch (error) {
    if (error instanceof EditRefusal) return error.message;
    throw error;
  }
}

function refitAll(format: FormatTree, cases: readonly Case[], leading: number): Case[] {
  const shared = format.variables.filter((variable) => variable.shared);
  const common = Object.fromEntries(shared.map(({ name }) => [name, cases[leading][name]]));
  let before = 0;
  return cases.map((testCase) => {
    const had = inputCells(testCase);
    const fitted = refit(
      format,
      { ...testCase, ...common },
      {
        cases: cases.length,
        claim(cells) {
          // A case that is too large already may still be edited, and above all made smaller.
          const most = had > MAX_DRAWN_CELLS ? 2 * had : MAX_DRAWN_CELLS;
          if (cells > most || before + cells > LONGEST_TEXT)
            throw new EditRefusal(TOO_LARGE_TO_EDIT);
        },
      },
    );
    before += inputCells(fitted);
    return fitted;
  });
}

export function editCase(revise: (testCase: Case) => Case, gesture?: unknown): string | undefined {
  return edit((cases) => cases.with(caseIndex.value, revise(cases[caseIndex.value])), {}, gesture);
}

export function withValue(testCase: Case, { variable, turns }: Spot, value: Value): Case {
  const { name } = variable;
  return { ...testCase, [name]: withLeaf(testCase[name], turns, value) };
}

/** Sets a number or a table in the case on show. Gives the reason if it cannot. */
export function setValue(spot: Spot, value: Value, gesture?: unknown): string | undefined {
  return editCase((testCase) => withValue(testCase, spot, value), gesture);
}

/** For a control that has no place of its own for a refusal. */
export function orComplain(refusal: string | undefined): void {
  if (refusal) complain(refusal);
}

export function removeCase(): void {
  const at = caseIndex.value;
  const attempts = work.attempts.value.toSpliced(at, 1);
  orComplain(edit((all) => all.toSpliced(at, 1), { attempts }));
}

/** The attempts, with another for the case on show. */
export function withAttempt(attempt: Attempt | undefined): (Attempt | undefined)[] {
  const attempts = [...work.attempts.value];
  attempts[caseIndex.value] = attempt;
  return attempts;
}
