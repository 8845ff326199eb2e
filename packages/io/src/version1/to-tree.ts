import { assemble } from "../analysis/assemble.ts";
import type { Count } from "../format/count.ts";
import { constant, type Expr, named } from "../format/expression.ts";
import { type Claim, makeRule, type Rule } from "../format/rule.ts";
import type { Block, FormatTree, Line, Outline, Variable } from "../format/tree.ts";
import { shownName } from "../notation/reserved.ts";
import { showNotation } from "../notation/show.ts";
import { comparing } from "../rules/checking.ts";
import type { Bounds, Item, JsonFormat, JsonSize } from "./format.ts";

const origin = { line: 1, column: 1 };

/** Its upper bounds and its counts of symbols are limits: only strict reading enforces them. */
export function treeOfVersion1(format: JsonFormat): FormatTree {
  const outline = outlineOf(format, (name) => name);
  const shown = outlineOf(format, (name) => shownName(name, outline.variables));
  return assemble({ ...outline, text: showNotation(shown) }, true);
}

function outlineOf(format: JsonFormat, spell: (name: string) => string): Outline {
  const variables: Variable[] = [];
  const rules: Rule[] = [];
  const addRule = (claim: Claim, limit: boolean) =>
    rules.push(makeRule({ ...claim, limit }, origin));

  function sizeOf(size: JsonSize): Expr {
    if (typeof size === "number") return constant(size);
    const variable = variables.findLast(({ name, shared }) => name === spell(size) && !shared);
    // `meaningMistakes` has refused any name that no earlier line declares.
    return named(variable as Variable);
  }

  function declare(given: string, fields: Partial<Variable>, bounds?: Bounds): Variable {
    const name = spell(given);
    const [min, max] = bounds?.map(sizeOf) ?? [];
    const variable = { name, slot: variables.length, shape: [], scope: [], origin, ...fields };
    variables.push(variable);
    const value = named(variable);
    if (min) addRule(comparing(min, "<=", value), false);
    if (max) addRule(comparing(value, "<=", max), true);
    return variable;
  }

  function lineOf(item: Item): Line {
    if ("ints" in item) {
      const row = (scope: Block[]): Line => ({
        kind: "row",
        parts: Object.entries(item.ints).map(([name, bounds]) => declare(name, { scope }, bounds)),
      });
      if (item.lines === undefined) return row([]);
      const repeat = {
        kind: "repeat" as const,
        count: { times: sizeOf(item.lines) },
        body: [] as Line[],
      };
      repeat.body.push(row([repeat]));
      return repeat;
    }
    const shape = [sizeOf(item.rows), sizeOf(item.cols)];
    if ("matrix" in item)
      return { kind: "matrix", variable: declare(item.matrix, { shape }, item.values) };
    const variable = declare(item.grid, { shape, symbols: item.cells });
    for (const [symbol, count] of Object.entries(item.exactly ?? {})) {
      const among = [constant(item.cells.indexOf(symbol))];
      const left: Expr = { kind: "count", region: { variable, part: "whole" }, among };
      addRule(comparing(left, "=", sizeOf(count)), true);
    }
    return { kind: "matrix", variable };
  }

  const head: Line[] = [];
  let cases: Count | undefined;
  if (format.cases === "eof") cases = "to end";
  else if (typeof format.cases === "object" && "until" in format.cases) cases = format.cases;
  else if (format.cases !== "single") {
    const taken = JSON.stringify(format.case);
    let name = "t";
    while (taken.includes(`"${name}"`)) name += "t";
    const counter = declare(name, { shared: true }, format.cases.count);
    head.push({ kind: "row", parts: [counter] });
    cases = { times: named(counter) };
  }
  const body = format.case.map(lineOf);
  const doubts = { guessed: [], unstated: [], asserted: [] };
  return { head, cases, body, variables, rules, settings: {}, doubts };
}
