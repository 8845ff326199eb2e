import { toText } from "@gridsmith/io";
import type { JudgedRun, Text } from "../judge/index.ts";

const MOST_READ = 4000;
const CASE_LABEL = /^\s*\w+ ?#\d+:/;

/** Small numbers are themselves, and others stand for their order of magnitude. */
function wordKind(word: string): string {
  if (!/^-?\d+(\.\d+)?$/.test(word))
    return /^[a-z]{2,12}$/i.test(word) ? word.toLowerCase() : "text";
  const value = Number(word);
  if (Math.abs(value) <= 3) return String(Math.round(value));
  const bits = Math.floor(Math.abs(value)).toString(2).length;
  return `${value < 0 ? "-" : ""}2^${bits > 10 ? 10 * Math.ceil(bits / 10) : bits}`;
}

/** What sort of answer this is. Two that differ here took different roads through a solution. */
function answerKind(answer: string): string {
  const words = answer.split(/\s+/);
  if (words.length === 1) return wordKind(words[0]);
  // Of a longer answer only what is special counts, or every one would be rare.
  const special = words.filter((word) => /^(-1|0|yes|no|impossible|possible)$/i.test(word));
  const rest = special.length < words.length ? ["more"] : [];
  return [...new Set([...special.map(wordKind), ...rest])].sort().join();
}

/** The kind of each case's answer, if the output can be split among the cases. */
export function answerKinds(output: Text, cases: number): string[] | undefined {
  return answersIn(output.slice(0, MOST_READ), cases)?.map(answerKind);
}

/** Each case's answer, without a label such as "Case #1:". */
export function answersIn(output: Text, cases: number): string[] | undefined {
  return partsOf(output, cases)?.map((part) => part.replace(CASE_LABEL, "").trim());
}

/** Splits an output that has one line, or one label, for each case. */
function partsOf(output: Text, cases: number): string[] | undefined {
  const text = toText(output).trim();
  if (cases === 1) return [text];
  const parts = text.split(CASE_LABEL.test(text) ? /\n(?=\w+ ?#\d+:)/ : "\n");
  return parts.length === cases ? parts : undefined;
}

/** The first of several cases, from 1, whose answer differs, if the outputs can be split. */
export function firstWrongCase(
  { verdict, run, answer }: JudgedRun,
  cases: number,
): number | undefined {
  if (verdict !== "WA" || cases < 2 || !run || answer === undefined) return undefined;
  const [given, right] = [partsOf(run.output, cases), partsOf(answer, cases)];
  const words = (text: string) => text.trim().toLowerCase().split(/\s+/).join();
  const index = right && given?.findIndex((part, at) => words(part) !== words(right[at]));
  return index === undefined || index < 0 ? undefined : index + 1;
}

/** Of two answers that may both be right: whether just one says that there is no solution. */
export function disagreesOnExistence({ run, answer = "" }: JudgedRun): boolean {
  const refusals = (text: Text) => toText(text).match(/(?<!\S)(-1|no|impossible)(?!\S)/gi)?.length;
  return refusals(run?.output ?? "") !== refusals(answer);
}

/** Whether each case's answer is one whole number, or yes or no, which seldom leaves a choice. */
export function hasOneAnswer(answer: Text, cases: number): boolean {
  return answersIn(answer, cases)?.every((part) => /^(-?\d+|yes|no)$/i.test(part)) ?? false;
}
