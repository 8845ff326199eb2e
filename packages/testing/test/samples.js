// Formats of every kind, with inputs that are legal and inputs that nearly are.
import { parseNotation } from "@gridsmith/io";
import { generateInput } from "../src/generate/index.ts";
import { damage, dice } from "./damage.js";
import { FURTHER_RULES, LIST_FORMATS, ONE_RULE_FORMATS, randomFormat } from "./random-format.js";

/** For a longer run, set GRIDSMITH_TEST_EFFORT to a factor such as 20. */
export const EFFORT = Number(process.env.GRIDSMITH_TEST_EFFORT ?? 1);

export const NOTATIONS = [
  ...ONE_RULE_FORMATS,
  ...Array.from({ length: 20 * EFFORT }, (_, seed) => randomFormat(dice(seed))),
  ...LIST_FORMATS,
];

/** The doubtful inputs are damaged legal ones, and ones that were made without some of the rules. */
export function sampleOf(notation, { seeds, damages }) {
  const inputsOf = (format) =>
    Array.from({ length: seeds }, (_, seed) => generateInput({ format }, seed + 1));
  const format = parseNotation(notation);
  const legal = inputsOf(format);
  const random = dice(notation.length);
  const shortest = legal.toSorted((a, b) => a.length - b.length).slice(0, 3);
  const damaged = Array.from({ length: damages }, () => damage(random.pick(shortest), random));
  const loose = damages > 0 ? inputsOf(parseNotation(notation.split(FURTHER_RULES)[0])) : [];
  return { format, legal, doubtful: [...damaged, ...loose] };
}
