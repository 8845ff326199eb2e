import {
  type Expr,
  type FormatTree,
  memoised,
  named,
  termsIn,
  timesOf,
  type Variable,
  variablesIn,
} from "@gridsmith/io";
import { buildingOf } from "@gridsmith/io/rules";
import { upTo } from "./choices.ts";

/** A "side" is of a grid. A "length" is of an array or a string, or the count of a `repeat`. */
export type SizeRole = "side" | "length";

/** What generating has to know of a format, beyond what the builder sees to. */
export interface Roles {
  readonly sizes: ReadonlyMap<Variable, SizeRole>;
  /** The matrices; and the rows under a `repeat` that are as long as each other, which look like one. */
  readonly grids: readonly Variable[];
  /** The grids that single numbers follow, which may be places on them. */
  readonly queried: readonly Variable[];
  /** The small numbers that the format names. */
  readonly constants: readonly number[];
  /** The symbols to paint with: not those of which there are only a few, such as a start. Without `cells`, for a large grid. */
  paintable(variable: Variable, cells?: number): readonly number[];
  /** The rare symbols, if they are many and the grid is too large to be painted with them. */
  strewn(variable: Variable, cells: number): readonly number[];
}

const MOST_SPECIAL_CELLS = 4;
const SMALL_GRID = 1000;
const LARGEST_CONSTANT = 99;

export const rolesOf: (format: FormatTree) => Roles = memoised(findRoles);

function findRoles(format: FormatTree): Roles {
  const grids = format.variables.filter(
    (variable) => variable.shape.length === 2 || stackOf(variable),
  );
  const sizes = new Map<Variable, SizeRole>();
  const mark = (exprs: readonly (Expr | undefined)[], role: SizeRole) => {
    for (const size of variablesIn(...exprs.filter((expr) => expr !== undefined))) {
      if (size.shape.length === 0 && !size.symbols && size.implicit !== "turn")
        sizes.set(size, role);
    }
  };
  for (const { shape, scope } of format.variables) {
    mark([...shape, ...scope.map(({ count }) => timesOf(count))], "length");
  }
  for (const rule of format.rules)
    mark(buildingOf(rule).sizes?.(format).map(named) ?? [], "length");
  for (const grid of grids) mark([...grid.shape, stackOf(grid)], "side");

  const numbers = format.rules
    .flatMap(termsIn)
    .flatMap((term) => (term.kind === "number" ? Number(term.value) : []));
  const symbolsOf = memoised((variable: Variable) => symbolsByRarity(format, variable));
  return {
    sizes,
    grids,
    queried: grids.filter((grid) =>
      format.variables.some(
        (later) =>
          later.slot > grid.slot && later.shape.length === 0 && !later.implicit && !later.symbols,
      ),
    ),
    constants: [...new Set(numbers)].filter((number) => number > 1 && number <= LARGEST_CONSTANT),
    paintable(variable, cells = Infinity) {
      const { all, common, rare } = symbolsOf(variable);
      // Where many are rare, such as letters that each come at most once, a small grid needs them painted.
      const needsRare = rare.length > MOST_SPECIAL_CELLS && cells <= SMALL_GRID;
      return common.length === 0 || needsRare ? all : common;
    },
    strewn(variable, cells) {
      const { rare } = symbolsOf(variable);
      return rare.length > MOST_SPECIAL_CELLS && cells > SMALL_GRID ? rare : [];
    },
  };
}

/** The count of the `repeat` that stacks an array or a string into a grid, if one does. */
export function stackOf({ shape, scope }: Variable): Expr | undefined {
  if (shape.length !== 1 || scope.length !== 1) return undefined;
  const varies = variablesIn(shape[0]).some((size) => size.scope.length > 0);
  return varies ? undefined : timesOf(scope[0].count);
}

function symbolsByRarity({ rules }: FormatTree, variable: Variable) {
  const all = upTo(variable.symbols?.length ?? 0);
  const capped = rules.flatMap((rule) => buildingOf(rule).rareIn?.(variable) ?? []);
  const rare = all.filter((value) => capped.includes(value));
  return { all, rare, common: all.filter((value) => !rare.includes(value)) };
}
