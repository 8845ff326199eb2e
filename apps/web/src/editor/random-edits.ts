import type { Case } from "@gridsmith/io";
import type { Problem } from "@gridsmith/testing";
import { change, work } from "../state/document.ts";
import { complain } from "../state/notice.ts";
import { caseIndex, reading, shownCase } from "../state/reading.ts";
import { freshInput } from "../state/work.ts";
import { edit, orComplain, withAttempt } from "./edits.ts";
import { exampleText, pleasantCase } from "./example.ts";

export function addCase(problem: Problem): void {
  const added = freshCase(problem, 0);
  const selected = Math.min(reading.value?.cases.length ?? 0, caseIndex.value + 1);
  const attempts = work.attempts.value.toSpliced(selected, 0, undefined);
  if (added) orComplain(edit((all) => all.toSpliced(selected, 0, added), { selected, attempts }));
}

export function randomiseCase(problem: Problem): void {
  const made = freshCase(problem, 0.1 + Math.random() * 0.2);
  const attempts = withAttempt(undefined);
  if (made) orComplain(edit((all) => all.toSpliced(caseIndex.value, 1, made), { attempts }));
}

/** Replaces the whole input, whether or not it can be read. */
export function freshExample(problem: Problem): void {
  const text = orSayNone(exampleText(problem, anySeed()));
  if (text !== undefined) change({ ...freshInput(text), example: text });
}

const anySeed = () => Math.floor(Math.random() * 2 ** 32);

function freshCase(problem: Problem, density: number): Case | undefined {
  return orSayNone(pleasantCase(problem, { density, beside: shownCase.value }, anySeed()));
}

function orSayNone<T>(made: T | undefined): T | undefined {
  if (made === undefined) complain("No small input could be made that meets every rule.");
  return made;
}
