// What holds for some of the tests is no rule. At most it suggests the bounds that are stated nowhere else.
import { phrase } from "../formula/phrases.ts";
import type { ReadRule } from "./sentence.ts";

const SHARE = String.raw`(?:\d\d? ?(?:%|percent)|half) of (?:the |all )?(?:test|point|mark|score|data|case)|\d\d? (?:of the \d+ (?:available )?)?(?:points|marks|pts)\b|(?:the \w+|this) subtask|pretests|hacks|the samples`;
/** A sentence that opens with some of the tests is a subtask, under whatever heading. */
export const OF_SOME_TESTS: RegExp = phrase.i`^(?!.*\ball (?:the )?(?:other )?(?:tests|subtasks))(?:(?:for|in|to get) (?:[^,:≤]{1,30}[ (])?(?:${SHARE})|\d\d? ?(?:points|% of (?:the )?test)|(?:in |for )?subtasks? ?#?\d|(?:test cases|tests|inputs) \d+ ?[-—] ?\d)`;

/** Roughly how far a bound reaches, to find the widest subtask. */
function magnitudeOf({ text }: ReadRule): number {
  const [, factor = "1", exponent, plain] = /(?:(?:(\d+)\*)?10\^(\d+)|(\d+))$/.exec(text) ?? [];
  return exponent ? Number(factor) * 10 ** Number(exponent) : Number(plain ?? 0);
}

export const widestFirst = (rules: readonly ReadRule[]): ReadRule[] =>
  rules.map((rule) => ({ ...rule, guessed: true })).sort((a, b) => magnitudeOf(b) - magnitudeOf(a));
