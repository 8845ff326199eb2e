import type { Table, Variable } from "../../format/index.ts";
import { apply, cellsIn, named, repeatOf, sidesOf } from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `distinct(rows(S))`, `distinct(columns(S))`. The rows of a repeated string are its turns. */
export interface DistinctLines {
  readonly variable: Variable;
  readonly axis: "rows" | "columns";
}

/** One row or column as text, which is equal only for an equal one. */
export function lineKey(table: Table, axis: DistinctLines["axis"], at: number): string {
  const length = axis === "rows" ? table.cols : table.rows;
  const cell = (along: number) => (axis === "rows" ? table.get(at, along) : table.get(along, at));
  return Array.from({ length }, (_, along) => cell(along)).join();
}

function inOneRow(word: Variable, args: Arguments): Variable {
  if (word.wordSides === 1) return word;
  return args.fail(`distinct takes one row of words, and ${word.name} has several`);
}

export const distinctLines: RuleKind<DistinctLines> = {
  name: "distinct-lines",
  call: {
    name: "distinct",
    takes: (args) =>
      args.seesCall("rows") || args.seesCall("columns") || args.words(true) !== undefined,
    parse(args) {
      const word = args.words();
      if (word) return [claimOf(distinctLines, { variable: inOneRow(word, args), axis: "rows" })];
      const axis = args.seesCall("rows") ? "rows" : "columns";
      const variable = args.inside(() => args.table());
      if (variable.shape.length === 1 && !(axis === "rows" && repeatOf(variable)))
        args.fail(`${variable.name} is no matrix`);
      return [claimOf(distinctLines, { variable, axis })];
    },
  },
  describe: ({ variable, axis }) => ({
    text: variable.wordSides ? `distinct(${variable.name})` : `distinct(${axis}(${variable.name}))`,
    operands: [named(variable)],
    spans: variable.shape.length === 1 ? "turns" : undefined,
  }),
  check:
    ({ variable, axis }) =>
    (frame) => {
      const value = frame.slots[variable.slot] as Table | (Table | undefined)[];
      const keys = Array.isArray(value)
        ? value.map((table) => table && lineKey(table, "rows", 0))
        : Array.from({ length: axis === "rows" ? value.rows : value.cols }, (_, at) =>
            lineKey(value, axis, at),
          );
      const seen = new Map<string, number>();
      for (const [at, key] of keys.entries()) {
        if (key === undefined) continue;
        const first = seen.get(key);
        seen.set(key, at);
        if (first === undefined) continue;
        const found = `that ${variable.wordSides ? "words" : axis} ${first + 1} and ${at + 1} are equal`;
        if (Array.isArray(value)) return { found, turn: at };
        return { found, cell: axis === "rows" ? { row: at, col: 0 } : { row: 0, col: at } };
      }
      return undefined;
    },
  facts({ variable, axis }, known) {
    const [choices] = known.choicesOf(variable);
    if (variable.shape.length < 2 || !choices || known.rangeOf(cellsIn(variable)).min < 1)
      return [];
    const [rows, cols] = sidesOf(variable);
    const [count, length] = axis === "rows" ? [rows, cols] : [cols, rows];
    return [{ left: count, sign: "<=", right: apply("^", choices, length) }];
  },
};
