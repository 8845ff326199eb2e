import { isAround } from "../../format/bounds.ts";
import { timesOf } from "../../format/count.ts";
import { regionIn } from "../../format/evaluate.ts";
import { apply, constant, named, show, variablesIn } from "../../format/expression.ts";
import type { Claim, Expr, Variable } from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import { subtract } from "../../whole.ts";
import { comparing } from "../compare/check.ts";
import { claimOf, type RuleKind } from "../kind.ts";
import { Forest } from "./forest.ts";

/** `tree(n, u, v)`: over the turns of their repeat, the pairs are the edges of a tree on 1..n. */
export interface Tree {
  readonly size: Expr;
  readonly ends: readonly [Variable, Variable];
}

/** The range of the ends and the number of edges become comparisons, which leaves "no cycle". */
function parse(args: Arguments): Claim[] {
  const size = args.number();
  const [u, v] = [args.number(), args.number()].map((end) =>
    end.kind === "name" && end.variable.implicit === undefined
      ? end.variable
      : args.fail(`expected the name of an edge's end, found ${show(end)}; write tree(n, u, v)`),
  );
  const repeat = u.scope.at(-1);
  const times = timesOf(repeat?.count);
  if (!times || u === v || v.scope.at(-1) !== repeat)
    args.fail(
      `${u.name} and ${v.name} should be two names right under one repeat, as in repeat n - 1`,
    );
  const outside = { scope: u.scope.slice(0, -1) };
  if (regionIn([size]) || !variablesIn(size).every((name) => isAround(name, outside)))
    args.fail(`the number of vertices, ${show(size)}, should have one value for all the edges`);

  const edges =
    size.kind === "number" ? constant(subtract(size.value, 1)) : apply("-", size, constant(1));
  const counts = show(times) === show(edges) ? [] : [comparing(times, "=", edges)];
  const depth = Math.max(0, ...variablesIn(times, size).map(({ scope }) => scope.length));
  // Such a comparison would bind even an input in which the block around the tree never comes.
  if (counts.length > 0 && depth < outside.scope.length)
    args.fail(`count the edges of a tree inside another block as repeat ${show(edges)}`);
  const bounds = [u, v].flatMap((end) => [
    comparing(constant(1), "<=", named(end)),
    { ...comparing(named(end), "<=", size), limit: false },
  ]);
  return [...counts, ...bounds, claimOf(tree, { size, ends: [u, v] })];
}

export const tree: RuleKind<Tree> = {
  name: "tree",
  call: { name: "tree", parse },
  describe: ({ size, ends: [u, v] }) => ({
    text: `tree(${show(size)}, ${u.name}, ${v.name})`,
    operands: [size, named(u), named(v)],
    spans: "turns",
    refusesFor: "tree(...) is over all the turns of its repeat, and takes no for",
  }),
  check:
    ({ ends }) =>
    (frame) => {
      const [from, to] = ends.map(({ slot }) => frame.slots[slot] as number[]);
      const forest = new Forest(from.length + 1);
      const turn = from.findIndex((end, at) => !forest.join(end, to[at]));
      if (turn < 0) return undefined;
      const fault = from[turn] === to[turn] ? "is a loop" : "closes a cycle";
      return { found: `that the edge ${from[turn]} ${to[turn]} ${fault}`, variable: ends[0], turn };
    },
};
