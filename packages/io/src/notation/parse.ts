import { assemble } from "../analysis/assemble.ts";
import type { FormatTree, Rule } from "../format/index.ts";
import { InputError } from "../input-error.ts";
import { mistake, type Token, tokenise } from "../syntax/tokens.ts";
import { cleanText } from "../text.ts";
import { grouped } from "../words.ts";
import { indentOf, nest } from "./indentation.ts";
import { parseLayout } from "./layout.ts";
import { isRule, parseRules } from "./rules.ts";
import { parseSetting } from "./settings.ts";
import { showNotation } from "./show.ts";

const LONGEST_FILE = 65_536;
const MOST_RULES = 2000;
const START = { line: 1, column: 1 };

/** Reads the notation, or throws an `InputError` with the place of a mistake and a hint. */
export function parseNotation(file: string): FormatTree {
  if (file.length > LONGEST_FILE)
    mistake(START, `a format may have at most ${grouped(LONGEST_FILE)} characters`);
  const text = cleanText(file);
  const settings: Record<string, unknown> = {};
  const doubts = { guessed: [] as string[], unstated: [] as string[], asserted: [] as string[] };
  const guessedLines: number[] = [];
  const layout: { tokens: Token[]; indent: number }[] = [];
  const ruleLines: Token[][] = [];
  for (const [index, line] of text.split("\n").entries()) {
    let comment = parseSetting(line, index + 1, settings);
    if (comment === undefined) {
      const { tokens, comment: remark } = tokenise(line, index + 1);
      comment = remark;
      if (tokens.length > 1 && isRule(tokens)) ruleLines.push(tokens);
      else if (tokens.length > 1) layout.push({ tokens, indent: indentOf(line) });
    }
    const stated = line.slice(0, line.lastIndexOf("//", line.lastIndexOf(comment))).trim();
    if (/^guessed\b/.test(comment) && stated) {
      doubts.guessed.push(stated);
      guessedLines.push(index + 1);
    }
    for (const mark of ["unstated", "asserted"] as const) {
      if (comment.startsWith(`${mark}:`)) doubts[mark].push(comment.slice(mark.length + 1).trim());
    }
  }
  if (layout.length === 0)
    mistake(START, "the format has no layout; start with the input's first line, such as n m");
  const { variables, ...lines } = parseLayout(nest(layout));
  const rules: Rule[] = [];
  for (const tokens of ruleLines) {
    rules.push(...parseRules(tokens, variables));
    if (rules.length > MOST_RULES)
      mistake(tokens[0].origin, `a format may have at most ${grouped(MOST_RULES)} rules`);
  }
  const { version: _, ...known } = settings;
  return assemble({ ...lines, variables, rules, settings: known, doubts, guessedLines, text });
}

/** The same format with more rules. A mistake's `line` says which of them holds it, from 1. */
export function withRules(format: FormatTree, more: readonly string[]): FormatTree {
  const variables = [...format.variables];
  let result = format;
  for (const [index, text] of more.entries()) {
    const { tokens } = tokenise(text.replace(/[\r\n]/g, " "), index + 1);
    const rules = [...result.rules, ...parseRules(tokens, variables)];
    const notation = `${showNotation(result).trimEnd()}\n${text.replace(/[\r\n]/g, " ")}\n`;
    try {
      result = assemble({ ...format, variables, rules, text: notation });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistake(tokens[0].origin, "no input can meet this and the format's own rules");
    }
  }
  return result;
}
