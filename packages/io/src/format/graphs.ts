import { memoised } from "../memoised.ts";
import { add, least, negate, subtract, type Whole } from "../whole.ts";
import { boundsOf, isAround } from "./bounds.ts";
import { apply, bareName, constant, type Expr, show } from "./expression.ts";
import type { GraphClaim, Rule, Vertices } from "./rule.ts";
import type { Block, FormatTree, Variable } from "./tree.ts";

/** All that a format's rules say of one list of edges. */
export interface Graph extends Omit<GraphClaim, "way"> {
  /** If no rule counts them, they are all the values that the ends may take. */
  readonly vertices: Vertices;
  /** Each of its turns is an edge. */
  readonly repeat: Block;
  /** The first of those rules, which builds and shrinks the graph for them all. */
  readonly rule: Rule;
}

export const graphsOf: (format: FormatTree) => Graph[] = memoised((format) => {
  const graphs: Graph[] = [];
  for (const rule of format.rules) {
    const { graph } = rule;
    if (!graph) continue;
    const at = graphs.findIndex(({ ends }) => ends.every((end) => graph.ends.includes(end)));
    const known = graphs[at] ?? {
      rule,
      ends: graph.ends,
      repeat: graph.ends[0].scope.at(-1),
      vertices: verticesWithin(format, graph.ends),
    };
    // Only a rule about direction says which end is which.
    const ends = graph.isDirected ? graph.ends : known.ends;
    graphs[at < 0 ? graphs.length : at] = { ...known, ...graph, ends };
  }
  return graphs;
});

function verticesWithin({ rules, ranges }: FormatTree, ends: readonly Variable[]): Vertices {
  const first = least(ranges[ends[0].slot].min, ranges[ends[1].slot].min);
  const outside = { scope: ends[0].scope.slice(0, -1) };
  const tops = (end: Variable, known: (other: Variable) => boolean) =>
    boundsOf(rules, end, known).filter(
      ({ side, expr }) => side === "max" && expr.kind !== "number",
    );
  const isAtMost = (end: Variable, other: Variable) =>
    rules.some(({ comparison }) => {
      if (!comparison || !"<>".includes(comparison.sign[0])) return false;
      const [lesser, greater] = comparison.sign[0] === "<" ? [end, other] : [other, end];
      return bareName(comparison.left) === lesser && bareName(comparison.right) === greater;
    });
  // In `u < v <= n`, the greater end bounds both.
  const highest = ends.find((end, side) => isAtMost(ends[1 - side], end));
  const counts = (highest ? [highest] : ends).map((end) => {
    const [top] = tops(end, (other) => isAround(other, outside));
    return plus(top?.expr ?? constant(ranges[end.slot].max), subtract(1, first));
  });
  return { first, count: greaterOf(counts) };
}

export function greaterOf(exprs: readonly Expr[]): Expr {
  return exprs.reduce((a, b) => (show(a) === show(b) ? a : apply("max", a, b)));
}

/** The sum in its shortest form: `n - 1` plus 1 is `n`. */
export function plus(expr: Expr, amount: Whole): Expr {
  if (expr.kind === "number") return constant(add(expr.value, amount));
  if (expr.kind === "apply" && expr.b.kind === "number" && "+-".includes(expr.operator))
    return plus(expr.a, (expr.operator === "+" ? add : subtract)(amount, expr.b.value));
  if (amount === 0) return expr;
  return amount > 0
    ? apply("+", expr, constant(amount))
    : apply("-", expr, constant(negate(amount)));
}
