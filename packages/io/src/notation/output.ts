import { analyse } from "../analysis/facts.ts";
import type { Either, FormatTree, Line, OutputTree, Rule, Variable } from "../format/index.ts";
import { allLines, boundsOf, constantOf } from "../format/index.ts";
import { mistake, type Token } from "../syntax/tokens.ts";
import { LARGEST, type Range } from "../whole.ts";

/** Numbers that the rules keep within these are read far sooner. */
const SMALL = { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

/** A line of rules is about the output if it has one of the output's names. */
export function namesOutput(tokens: readonly Token[], variables: readonly Variable[]): boolean {
  return tokens.some(
    ({ kind, text }, at) =>
      kind === "name" &&
      tokens[at + 1].text !== "(" &&
      variables.some(({ name, printed }) => printed && name === text),
  );
}

/** Joins the output's own parts to the input's tree. Its numbers need no bounds. */
export function assembleOutput(
  input: FormatTree,
  own: Pick<OutputTree, "body" | "variables" | "rules" | "guessedLines">,
): OutputTree {
  const { variables, rules } = own;
  const stray = rules.find((rule) => !rule.variables.some(({ printed }) => printed));
  if (stray)
    mistake(stray.origin, `${stray.text} is about the input alone; give it a line of its own`);
  const real = variables.find(({ printed, decimals }) => printed && decimals);
  if (real && input.settings.tolerance !== undefined)
    mistake(
      real.origin,
      "an output block reads decimals exactly, and knows no tolerance; delete one of the two",
    );
  const { narrowing, ranges: known } = analyse(input);
  const isSmall = (variable: Variable) => {
    const sides = boundsOf(rules, variable, ({ printed }) => !printed)
      .filter(({ expr }) =>
        Object.values(narrowing.rangeOfTerm(known, expr)).every(Number.isSafeInteger),
      )
      .map(({ side }) => side);
    return sides.includes("min") && sides.includes("max");
  };
  const ranges = variables.map((variable): Range => {
    if (!variable.printed) return input.ranges[variable.slot] ?? { min: 1, max: LARGEST };
    if (variable.symbols) return { min: 0, max: variable.symbols.length - 1 };
    if (variable.implicit !== "size")
      return isSmall(variable) ? SMALL : { min: -LARGEST, max: LARGEST };
    // Unless a rule allows an empty line, blank lines can be passed over.
    return { min: Math.max(...statedEnds(rules, variable, "min")) === 0 ? 0 : 1, max: LARGEST };
  });
  const output = { ...input, ...own, head: [], cases: undefined, ranges };
  for (const line of allLines(output)) if (line.kind === "either") tellApart(line, rules);
  return output;
}

function statedEnds(rules: readonly Rule[], variable: Variable, end: "min" | "max"): number[] {
  return boundsOf(rules, variable, () => false).flatMap(({ side, expr }) =>
    side === end ? (constantOf(expr) ?? []) : [],
  );
}

/** `-1` may also be the start of a row of numbers. It then takes a line of its own to mean "none". */
function tellApart({ branches }: Either, rules: readonly Rule[]): void {
  const partsOf = (line: Line) =>
    line.kind === "row" ? line.parts : line.kind === "matrix" ? [line.variable] : [];
  let open = branches.find(({ word }) => word === "")?.body[0];
  while (open?.kind === "repeat")
    open = open.body.find((line) => line.kind === "repeat" || partsOf(line).length > 0);
  const [first, second] = open ? partsOf(open) : [];
  if (typeof first !== "object" || (!second && first.shape.length === 0)) return;
  for (const branch of branches) {
    const [parts, value] = [partsOf(branch.body[0]), Number(branch.word || Number.NaN)];
    const mayBeValue = first.symbols
      ? first.symbols.includes(branch.word)
      : value >= Math.max(...statedEnds(rules, first, "min")) &&
        value <= Math.min(...statedEnds(rules, first, "max"));
    if (branch.word && mayBeValue && parts.every((part) => typeof part === "string"))
      Object.assign(branch, { wholeLine: parts.join(" ") });
  }
}
