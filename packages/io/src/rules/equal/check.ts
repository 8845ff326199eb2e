import type { Expr, Frame, Origin, Table, Variable } from "../../format/index.ts";
import { bareName, constant, named, show, sidesOf } from "../../format/index.ts";
import type { Side } from "../../syntax/sides.ts";
import { wordsOf } from "../../syntax/symbols.ts";
import { mistake, type Token } from "../../syntax/tokens.ts";
import type { Whole } from "../../whole.ts";
import { quoted } from "../../words.ts";
import { comparing } from "../compare/check.ts";
import { claimOf, type RuleKind } from "../kind.ts";
import { goWith, sortKey, valueName } from "../sequence.ts";

/** `S != T`, `A = B`, `S != word("end")`: tables as wholes. */
export interface Equal {
  readonly left: Variable;
  readonly sign: "=" | "!=";
  readonly right: Variable | string;
}

/** A side's cells, with symbols as their character codes, since two alphabets may differ. */
export function keysOf(side: Equal["right"], frame: Frame): Pick<Table, "rows" | "cols" | "get"> {
  if (typeof side === "string")
    return { rows: 1, cols: side.length, get: (_, col): Whole => side.charCodeAt(col) };
  const table = frame.slots[side.slot] as Table;
  const { rows, cols } = table;
  return { rows, cols, get: (row, col) => sortKey(side, table.get(row, col)) };
}

function tableOn(side: Side): Variable | undefined {
  const variable = side.is === "value" ? bareName(side.expr) : undefined;
  return variable?.shape.length && !variable.wordSides ? variable : undefined;
}

function wordFor(string: Variable | undefined, token: Token): string {
  if (!string?.symbols || string.shape.length > 1)
    mistake(token.origin, "word(...) is compared with the bare name of a string");
  const word = wordsOf(token).join(" ");
  const stray = [...word].find((symbol) => !string.symbols?.includes(symbol));
  return stray ? mistake(token.origin, `${string.name} has no symbol ${quoted(stray)}`) : word;
}

function requireAlike(a: Variable, b: Variable, origin: Origin): void {
  const kindOf = ({ shape, symbols, decimals = 0 }: Variable) =>
    `${shape.length > 1 ? "a grid" : "a row"} of ${symbols ? "symbols" : decimals ? `numbers with ${decimals} decimals` : "whole numbers"}`;
  if (kindOf(a) !== kindOf(b))
    mistake(
      origin,
      `${a.name} is ${kindOf(a)} and ${b.name} is ${kindOf(b)}; they cannot be equal`,
    );
}

const sizesOf = (side: Equal["right"]): readonly Expr[] =>
  typeof side === "string" ? [constant(1), constant(side.length)] : sidesOf(side);

export const equal: RuleKind<Equal> = {
  name: "equal",
  between(a, sign, b) {
    const left = tableOn(a);
    const right = b.is === "word" && a.is === "value" ? wordFor(left, b.token) : tableOn(b);
    if (!left || !right || left === right) return undefined;
    if (sign !== "=" && sign !== "!=")
      return b.is === "word" ? mistake(b.origin, "words have no order; write = or !=") : undefined;
    if (typeof right !== "string") requireAlike(left, right, b.origin);
    // Sizes are chosen before cells, so that they are equal has to be a rule of its own.
    const sizes = sizesOf(left).flatMap((size, axis) => {
      const other = sizesOf(right)[axis];
      const applies = goWith([size, other], typeof right === "string" ? [left] : [left, right]);
      return sign === "=" && applies && show(size) !== show(other)
        ? comparing(size, "=", other)
        : [];
    });
    return [...sizes, claimOf(equal, { left, sign, right })];
  },
  describe: ({ left, sign, right }) =>
    typeof right === "string"
      ? { text: `${left.name} ${sign} word(${JSON.stringify(right)})`, operands: [named(left)] }
      : { text: `${left.name} ${sign} ${right.name}`, operands: [named(left), named(right)] },
  check:
    ({ left, sign, right }) =>
    (frame) => {
      const [a, b] = [keysOf(left, frame), keysOf(right, frame)];
      if (a.rows !== b.rows || a.cols !== b.cols)
        return sign === "=" ? { found: "that their sizes differ" } : undefined;
      for (let row = 0; row < a.rows; row++) {
        for (let col = 0; col < a.cols; col++) {
          if (a.get(row, col) === b.get(row, col)) continue;
          if (sign === "!=") return undefined;
          const variable = typeof right === "string" || left.slot > right.slot ? left : right;
          const value = valueName(variable, (frame.slots[variable.slot] as Table).get(row, col));
          return { found: `that they first differ at ${value}`, variable, cell: { row, col } };
        }
      }
      return sign === "=" ? undefined : { found: "that they are equal" };
    },
};
