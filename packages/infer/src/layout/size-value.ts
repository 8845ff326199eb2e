import type { Expr, Variable } from "@gridsmith/io";
import {
  ExpressionParser,
  evaluate,
  Frame,
  InputError,
  NoValue,
  TokenCursor,
  tokenise,
  toWhole,
} from "@gridsmith/io";

const LARGEST_SIZE = 1e7;
const MOST_KEPT = 1000;

/** The search asks for the same few sizes many times. */
const parsed = new Map<string, { expr: Expr; names: string[] }>();

/** A size in the notation, with the names that it reads in the order of their slots. */
function parseSize(size: string): { expr: Expr; names: string[] } {
  const names: string[] = [];
  const find = (name: string): Variable => {
    return {
      name,
      slot: names.push(name) - 1,
      shape: [],
      scope: [],
      origin: { line: 1, column: 1 },
    };
  };
  const parser = new ExpressionParser(new TokenCursor(tokenise(size, 1).tokens), {
    find,
    all: () => names,
  });
  return { expr: parser.single(), names };
}

/** The value of a size such as `2*n + 1`, if its names are known and a sample could be that large. */
export function sizeValue(size: string, values: ReadonlyMap<string, bigint>): number | undefined {
  let value = values.get(size) ?? (/^\d+$/.test(size) ? Number(size) : undefined);
  if (value === undefined) {
    try {
      const { expr, names } = parsed.get(size) ?? parseSize(size);
      if (parsed.size === MOST_KEPT) parsed.clear();
      parsed.set(size, { expr, names });
      const frame = new Frame(names.length);
      for (const [slot, name] of names.entries()) {
        const known = values.get(name);
        if (known === undefined) return undefined;
        frame.slots[slot] = toWhole(known);
      }
      value = evaluate(expr, frame);
    } catch (error) {
      if (error instanceof NoValue || error instanceof InputError) return undefined;
      throw error;
    }
  }
  return value >= 0 && value <= LARGEST_SIZE ? Number(value) : undefined;
}
