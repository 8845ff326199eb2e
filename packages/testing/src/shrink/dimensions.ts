import {
  allLines,
  type Block,
  boundsOf,
  type Expr,
  type FormatTree,
  memoised,
  sidesOf,
  termsIn,
  timesOf,
  type Variable,
  variablesIn,
} from "@gridsmith/io";
import { buildingOf } from "@gridsmith/io/rules";

export type Axis = "rows" | "cols";

/** Names that hold places along a dimension, and that all run the same way. */
export interface Coordinates {
  readonly variables: readonly Variable[];
  /** Absent if the dimension is both sides of a square, and no rule says which they follow. */
  readonly axis?: Axis;
}

/** A name that sizes tables or counts turns. */
export interface Dimension {
  readonly variable: Variable;
  readonly tables: readonly { readonly table: Variable; readonly axis: Axis }[];
  readonly repeats: readonly Block[];
  /** It sizes the rows and the columns of one matrix. */
  readonly square: boolean;
  readonly coordinates: readonly Coordinates[];
}

const AXES = ["rows", "cols"] as const;

export const dimensionsOf: (format: FormatTree) => Dimension[] = memoised(findDimensions);

function findDimensions(format: FormatTree): Dimension[] {
  const sizes = (expr: Expr | undefined, variable: Variable) =>
    expr !== undefined && variablesIn(expr).some((name) => runsAlong(name, variable));
  const found = format.variables.flatMap((variable) => {
    if (variable.shape.length > 0 || variable === format.counter || variable.implicit === "turn")
      return [];
    const tables = format.variables
      .filter(({ shape }) => shape.length > 0)
      .flatMap((table) =>
        AXES.filter((_, at) => sizes(sidesOf(table)[at], variable)).map((axis) => ({
          table,
          axis,
        })),
      );
    const repeats = allLines(format).flatMap((line) =>
      line.kind === "repeat" && sizes(timesOf(line.count), variable) ? line : [],
    );
    const square = tables.some(({ table }, at) => tables[at + 1]?.table === table);
    const isSize = format.rules.some((rule) => buildingOf(rule).sizes?.(format).includes(variable));
    return isSize || tables.length + repeats.length > 0
      ? { variable, tables, repeats, square }
      : [];
  });
  const others = format.variables.filter(
    (name) => !name.symbols && !name.implicit && found.every(({ variable }) => variable !== name),
  );
  return found.map((dimension) => ({
    ...dimension,
    coordinates: coordinatesOf(format, dimension.variable, others),
  }));
}

/** True for the size itself, and for the `i` of a repeat that it counts. */
function runsAlong(name: Variable, size: Variable): boolean {
  const times = name.implicit === "turn" && timesOf(name.scope.at(-1)?.count);
  return times ? variablesIn(times).includes(size) : name === size;
}

/** A name is a place if a rule picks a cell by it, or if the dimension bounds it. */
function coordinatesOf(
  { rules }: FormatTree,
  size: Variable,
  names: readonly Variable[],
): Coordinates[] {
  const cells = rules.flatMap(termsIn).filter((term) => term.kind === "cell");
  const axisOf = (name: Variable) =>
    AXES.find((_, at) =>
      cells.some(
        ({ variable, row, col }) =>
          variablesIn([row, col][at]).includes(name) &&
          variablesIn(sidesOf(variable)[at]).includes(size),
      ),
    );
  const tops = (name: Variable) =>
    boundsOf(rules, name, () => true).flatMap(({ side, expr }) => {
      const top =
        expr.kind === "apply" && expr.b.kind === "number" && "+-".includes(expr.operator)
          ? expr.a
          : expr;
      return side === "max" && top.kind === "name" ? top.variable : [];
    });
  const groups: Variable[][] = [];
  const place = (name: Variable, group: Variable[]) => {
    if (groups.some((placed) => placed.includes(name))) return;
    if (group.push(name) === 1) groups.push(group);
    // In `a <= c <= n`, a runs the way that c does.
    for (const lower of names) if (tops(lower).includes(name)) place(lower, group);
  };
  for (const name of names.toReversed())
    if (axisOf(name) || tops(name).some((top) => runsAlong(top, size))) place(name, []);
  return groups
    .reverse()
    .map((variables) => ({ variables, axis: variables.map(axisOf).find(Boolean) }));
}
