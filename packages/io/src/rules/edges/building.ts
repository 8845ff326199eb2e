import type {
  Claim,
  Expr,
  FormatTree,
  Frame,
  Graph,
  Rule,
  Variable,
  Way,
} from "../../format/index.ts";
import {
  apply,
  bareName,
  constant,
  evaluate,
  graphsOf,
  isAround,
  plus,
  readFrom,
  termsOf,
  timesOf,
  variablesIn,
} from "../../format/index.ts";
import type { Building, Follower, NamedShape, Planning, RulePlan } from "../../mending/building.ts";
import { add, greatest, least, subtract, type Whole } from "../../whole.ts";
import { comparing } from "../compare/check.ts";
import { degreeCaps } from "./degrees.ts";
import { comesWithEdges, edgesOfTree, pairsAmong } from "./edges.ts";
import type { Demands } from "./mend.ts";
import { mendWithWays } from "./mend-ways.ts";
import type { EdgeLists } from "./network.ts";
import { edgesOfShape, SHAPES, shapesFor } from "./shapes.ts";
import { withoutVertices } from "./shrink.ts";

/** Shrinking goes through a size place by place. A name with more is only a bound on the ends. */
const LARGEST_SIZE = 2 ** 24;
/** Where the format allows more vertices or edges, a suite's shapes stop here. */
const LARGEST_SHAPE = 1_000_000;

/** The first rule on a list of edges does the work of them all, so that none undoes another. */
export function building(_: unknown, rule: Rule): Building {
  const led = (format: FormatTree) => graphsOf(format).filter((graph) => graph.rule === rule);
  return {
    sizes: (format) =>
      led(format)
        .flatMap(({ vertices }) => variablesIn(vertices.count))
        .filter(({ slot, shape }) => shape.length === 0 && format.ranges[slot].max <= LARGEST_SIZE),
    shapes: (format) => led(format).flatMap((graph) => namedShapes(graph, format)),
    plan: (planning) => led(planning.format).map((graph) => plan(graph, planning))[0] ?? {},
    cut(cut, format) {
      const [graph] = led(format);
      return graph && stepsWith(graph.vertices.count, cut.size)
        ? withoutVertices(graph, cut)
        : undefined;
    },
  };
}

/** True if it is one less when the name is, as `n` and `n + 1` are. */
function stepsWith(count: Expr, name: Variable): boolean {
  const [only, another] = variablesIn(count);
  const operators = termsOf(count).flatMap((term) => (term.kind === "apply" ? term.operator : []));
  return only === name && !another && operators.every((one) => ["+", "-", "max"].includes(one));
}

function namedShapes(graph: Graph, { ranges }: FormatTree): NamedShape[] {
  const times = timesOf(graph.repeat.count);
  const [n, m] = [bareName(graph.vertices.count), times && bareName(times)];
  const most = ({ slot }: Variable) => Math.min(LARGEST_SHAPE, Number(ranges[slot].max));
  return shapesFor(graph).map((name) => {
    if (!n || !m || graph.isTree) return { name };
    const [vertices, edges] = SHAPES[name].largest(most(n), most(m));
    return { name, sizes: new Map([[m, edges]]).set(n, vertices) };
  });
}

interface Limits extends Omit<Demands, "suits" | "caps"> {
  /** Present if a rule such as `u < v` says how every edge's first end stands to its second. */
  readonly slope?: "<=" | ">=";
  readonly ways: readonly Way[];
}

/** Reads the rules beside the graph's own too: `u < v` with `distinct(u, v)` makes it simple. */
function limitsOn(graph: Graph, { format: { rules }, buildingOf }: Planning): Limits {
  const {
    ends,
    isConnected = false,
    isAcyclic = false,
    isForest = false,
    isSimple,
    isTree,
  } = graph;
  const areEnds = (names: readonly (Variable | undefined)[] = []) =>
    names.length === 2 && ends.every((end) => names.includes(end));
  const signs = rules.flatMap(({ comparison: fact, indices }) =>
    fact && indices.length === 0 && areEnds([fact.left, fact.right].map(bareName))
      ? readFrom(fact, bareName(fact.left) === ends[0])[1]
      : [],
  );
  const slope = (["<=", ">="] as const).find(([way]) => signs.some((sign) => sign[0] === way));
  const isDistinct = rules.some((rule) => areEnds(buildingOf(rule).unique));
  const order = isSimple || slope || isAcyclic ? "any order" : "same order";
  return {
    isConnected,
    isForest,
    slope,
    ways: rules.flatMap(({ graph: other }) => {
      if (!other?.way || !areEnds(other.ends)) return [];
      const { way } = other;
      return other.ends[0] === ends[0] ? way : { ...way, from: way.to, to: way.from };
    }),
    needsOrder: isAcyclic && !slope && !isTree,
    hasLoops: !isSimple && !isAcyclic && !signs.some((sign) => ["<", ">", "!="].includes(sign)),
    twins: (isSimple || isDistinct) && !isTree ? order : undefined,
  };
}

/** The fewest edges that join the vertices, and the most that there is room for, where rules say. */
function edgeCounts(
  { vertices: { count }, isConnected }: Graph,
  { hasLoops, isForest, twins }: Limits,
) {
  const pairs = pairsAmong(hasLoops ? plus(count, 1) : count);
  const ordered = apply("*", count, hasLoops ? count : plus(count, -1));
  return {
    fewest: isConnected ? plus(count, -1) : undefined,
    most: isForest ? edgesOfTree(count) : twins && (twins === "any order" ? pairs : ordered),
  };
}

function impliedBy(graph: Graph, limits: Limits): Claim[] {
  const [edges, { count }] = [timesOf(graph.repeat.count), graph.vertices];
  if (!edges || graph.isTree || !comesWithEdges(graph.ends, edges, count)) return [];
  const { fewest, most } = edgeCounts(graph, limits);
  // Even where edges may come twice, one that is no loop needs two vertices.
  const needsPair = comparing(apply("min", edges, constant(1)), "<=", pairsAmong(count));
  return [
    ...(fewest ? [comparing(edges, ">=", fewest)] : []),
    ...(most ? [comparing(edges, "<=", most)] : limits.hasLoops ? [] : [needsPair]),
  ];
}

/** A way between two vertices takes an edge, and cannot run against the slope of them all. */
function impliedByWays({ ends, repeat }: Graph, { ways, slope }: Limits): Claim[] {
  const edges = timesOf(repeat.count);
  return ways
    .flatMap(({ from, to, isDirected }) => {
      const needed = apply("min", constant(1), { kind: "abs", of: apply("-", to, from) });
      return [
        ...(edges ? [comparing(edges, ">=", needed)] : []),
        ...(slope && isDirected ? [comparing(from, slope, to)] : []),
      ];
    })
    .filter(({ operands }) => comesWithEdges(ends, ...operands));
}

/** Settles all the edges before the first turn is built. */
function plan(graph: Graph, planning: Planning): RulePlan {
  const { ends, repeat, vertices } = graph;
  const [u, v] = ends;
  const outside = { scope: u.scope.slice(0, -1) };
  const isOnEdge = ({ spans, variables }: Rule) =>
    !spans &&
    variables.some((name) => ends.includes(name)) &&
    variables.every((name) => ends.includes(name) || isAround(name, outside));
  const tests = planning.format.rules.filter(isOnEdge).map(planning.testFor);
  const [limits, shapes] = [limitsOn(graph, planning), shapesFor(graph)];
  const follow = (frame: Frame): Follower => ({
    repeat,
    turnsFor(wanted) {
      const { fewest = constant(0), most = constant(wanted) } = edgeCounts(graph, limits);
      return Number(greatest(evaluate(fewest, frame), least(wanted, evaluate(most, frame))));
    },
    beforeRepeat(work) {
      const min = vertices.first;
      const range = { min, max: add(min, subtract(evaluate(vertices.count, frame), 1)) };
      if (work.times === 0 || range.min > range.max) return;
      const all = limits.ways.map(({ from, to, isDirected }) => ({
        ends: [evaluate(from, frame), evaluate(to, frame)] as const,
        isDirected,
      }));
      // No way leads to or from a number that is no vertex, which the rule's check will find.
      const isOutside = (end: Whole) => end < range.min || end > range.max;
      const journeys = all.filter(({ ends }) => !ends.some(isOutside));
      const [shape, isOneWay] = [work.pickShape(shapes), limits.slope !== undefined];
      const lists: EdgeLists = shape
        ? edgesOfShape(shape, graph, { range, edges: work.times, isOneWay, way: journeys[0]?.ends })
        : [[], []];
      for (let turn = 0; !shape && turn < work.times; turn++) {
        lists[0].push(work.proposal(u, range, turn));
        lists[1].push(work.proposal(v, range, turn));
      }
      const suits = (a: Whole, b: Whole) => {
        frame.slots[u.slot] = a;
        frame.slots[v.slot] = b;
        return tests.every((test) => test(frame));
      };
      const caps = degreeCaps(graph, planning.format.rules, frame);
      mendWithWays(lists, range, { ...limits, suits, caps }, journeys);
      for (const [side, end] of ends.entries()) work.propose(end, lists[side]);
    },
  });
  return { follow, implied: [...impliedBy(graph, limits), ...impliedByWays(graph, limits)] };
}
