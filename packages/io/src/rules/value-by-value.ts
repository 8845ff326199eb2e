import type { Position } from "@gridsmith/engine";
import { decimalText } from "../decimal.ts";
import { evaluate, type Frame, type Predicate, regionIn, someElement } from "../format/evaluate.ts";
import { decimalsOf, type Expr, indexed, show, termsOf, variableOf } from "../format/expression.ts";
import type { Variable } from "../format/tree.ts";
import { listed, quoted } from "../words.ts";
import type { Breach, Check } from "./kind.ts";

/** Runs `holds` once, or for every cell if one of `exprs` stands for each cell of a region. */
export function valueByValue(exprs: readonly Expr[], holds: Predicate): Check {
  const [terms, region] = [exprs.flatMap(termsOf), regionIn(exprs)];
  if (!region) return (frame) => (holds(frame) ? undefined : breachOf(terms, frame));
  return (frame) => {
    let breach: Breach | undefined;
    someElement(region, frame, (row, col) => {
      if (!holds(frame)) breach = breachOf(terms, frame, { row, col });
      return breach !== undefined;
    });
    return breach;
  };
}

/** In `w <= w[1] + 3`, the turn at fault is that of `w`. */
const rankOf = ({ slot, turnsOf }: Variable) => (turnsOf ? turnsOf.slot - 0.5 : slot);

/** Gives the value of each term that comes from the input, and blames the last one read. */
function breachOf(terms: readonly Expr[], frame: Frame, element?: Position): Breach {
  const read = terms.flatMap((term) => {
    const variable = variableOf(term);
    if (!variable) return [];
    const value = evaluate(term, frame);
    const at = (index: Expr) => Number(evaluate(index, frame)) - 1;
    let cell = term.kind === "each" ? element : undefined;
    if (term.kind === "cell") cell = { row: at(term.row), col: at(term.col) };
    const name = cell ? indexed(variable, [cell.row + 1, cell.col + 1]) : show(term);
    const symbol = (cell || term.kind === "name") && variable.symbols?.[value as number];
    return {
      variable,
      cell,
      text: `${name} = ${symbol ? quoted(symbol) : decimalText(value, decimalsOf(term))}`,
    };
  });
  const [blamed] = read
    .filter(({ variable }) => variable.implicit !== "index")
    .sort((a, b) => rankOf(b.variable) - rankOf(a.variable));
  const found = listed([...new Set(read.map(({ text }) => text))], "and");
  return {
    found: found || "that it does not hold",
    variable: blamed?.variable,
    cell: blamed?.cell,
  };
}
