// What the rules about a list of edges share when they are read and checked. This folder is no rule.
import { isAround } from "../../format/bounds.ts";
import { timesOf } from "../../format/count.ts";
import { regionIn } from "../../format/evaluate.ts";
import { apply, constant, decimalsOf, named, show, variablesIn } from "../../format/expression.ts";
import { plus } from "../../format/graphs.ts";
import type { Claim, Expr, Fact, Frame, GraphClaim, Variable } from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import { negate, subtract, type Whole } from "../../whole.ts";
import { choicesAmong } from "../choices.ts";
import { comparing } from "../compare/check.ts";
import type { Breach, Knowledge } from "../kind.ts";
import type { EdgeLists } from "./network.ts";

/** Over the turns of their repeat, two names are the ends of edges. */
export interface Edges {
  readonly ends: readonly [Variable, Variable];
  /** What the rule adds to both: 1, where the vertices count from 0. */
  readonly shift: Whole;
}

/** The same, on the vertices 1 to `size`. */
export interface SizedEdges extends Edges {
  readonly size: Expr;
}

export function parseEdges(args: Arguments): Edges {
  const [one, other] = [args.number(), args.number()].map((expr) => {
    const isShifted =
      expr.kind === "apply" && "+-".includes(expr.operator) && expr.b.kind === "number";
    const [end, amount] = isShifted ? [expr.a, (expr.b as { value: Whole }).value] : [expr, 0];
    if (end.kind !== "name" || end.variable.implicit || decimalsOf(expr) > 0) {
      return args.fail(
        `expected the name of an edge's end, found ${show(expr)}; read one edge a turn, as u v under a repeat`,
      );
    }
    return {
      end: end.variable,
      shift: isShifted && expr.operator === "-" ? negate(amount) : amount,
    };
  });
  const [u, v] = [one.end, other.end];
  const repeat = u.scope.at(-1);
  if (!repeat?.count || u === v || v.scope.at(-1) !== repeat)
    args.fail(`${u.name} and ${v.name} should be two names right under one repeat`);
  if (one.shift !== other.shift)
    args.fail(`add the same to both ends, as in ${u.name} + 1, ${v.name} + 1`);
  return { ends: [u, v], shift: one.shift };
}

/** Whether an expression has one value for all the edges. */
export function isOneForAll(expr: Expr, { ends: [u] }: Edges): boolean {
  const outside = { scope: u.scope.slice(0, -1) };
  return !regionIn([expr]) && variablesIn(expr).every((name) => isAround(name, outside));
}

export function parseSizedEdges(args: Arguments): SizedEdges {
  const size = args.number();
  if (decimalsOf(size) > 0) args.fail(`the number of vertices, ${show(size)}, should be whole`);
  const edges = parseEdges(args);
  if (!isOneForAll(size, edges))
    args.fail(`the number of vertices, ${show(size)}, should have one value for all the edges`);
  return { ...edges, size };
}

/** That both ends are vertices. A solver is wrong past that, so it is no mere limit. */
export function boundsOnEnds({ ends, shift, size }: SizedEdges): Claim[] {
  return ends.flatMap((end) => [
    comparing(constant(subtract(1, shift)), "<=", named(end)),
    { ...comparing(named(end), "<=", plus(size, negate(shift))), limit: false },
  ]);
}

/** False if a comparison of these would bind even an input in which the edges' block never comes. */
export function comesWithEdges([u]: Edges["ends"], ...exprs: Expr[]): boolean {
  const depth = Math.max(0, ...variablesIn(...exprs).map(({ scope }) => scope.length));
  return depth >= u.scope.length - 1;
}

/** How many ways there are to pick two of so many vertices. */
export function pairsAmong(count: Expr): Expr {
  return apply("/", apply("*", count, plus(count, -1)), constant(2));
}

/** How many edges a tree on so many vertices has. */
export function edgesOfTree(count: Expr): Expr {
  return apply("max", plus(count, -1), constant(0));
}

/** So many vertices have only so much `room`, which may be all that bounds the number of edges. */
export function edgesAtMost(
  { ends }: Edges,
  known: Knowledge,
  room: (vertices: Expr) => Expr,
): Fact[] {
  const [edges, vertices] = [timesOf(ends[0].scope.at(-1)?.count), choicesAmong(ends, known)];
  if (!edges || !vertices || !comesWithEdges(ends, edges, vertices)) return [];
  return [{ left: edges, sign: "<=", right: room(vertices) }];
}

export function describeEdges(
  name: string,
  { ends, shift, size }: Edges & { size?: Expr },
  promises: Omit<GraphClaim, "ends" | "vertices">,
): Omit<Claim, "sealed"> {
  const sizes = size ? [size] : [];
  const { way } = promises;
  const vertices = [...(way ? [way.from, way.to] : []), ...ends.map(named)];
  const written = [...sizes, ...vertices.map((vertex) => plus(vertex, shift))];
  return {
    text: `${name}(${written.map((expr) => show(expr)).join(", ")})`,
    operands: [...sizes, ...vertices],
    spans: "turns",
    graph: {
      ends,
      ...promises,
      ...(size && { vertices: { first: subtract(1, shift), count: size } }),
    },
    refusesFor: `${name}(...) is over all the turns of its repeat, and takes no for`,
  };
}

export function listsOf({ ends: [u, v] }: Edges, { slots }: Frame): EdgeLists {
  return [slots[u.slot] as Whole[], slots[v.slot] as Whole[]];
}

/** Blames the edge on one turn, which is a loop or else has this fault. */
export function breachOn(edges: Edges, frame: Frame, turn: number, fault: string): Breach {
  const [a, b] = listsOf(edges, frame).map((list) => list[turn]);
  const found = `that the edge ${a} ${b} ${a === b ? "is a loop" : fault}`;
  return { found, variable: edges.ends[0], turn };
}
