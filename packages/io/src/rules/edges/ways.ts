// What `reaches` and `joined` share when they are read and checked.
import { evaluate, plus, show, variablesIn, type Way } from "../../format/index.ts";
import { negate, type Whole } from "../../whole.ts";
import { claimOf, type RuleKind } from "../kind.ts";
import { describeEdges, type Edges, isOneForAll, listsOf, parseEdges } from "./edges.ts";
import { type EdgeLists, Network } from "./network.ts";

/** The way's own ends are as the input numbers them, without the shift. */
export interface EdgesWithWay extends Edges {
  readonly way: Way;
}

/**
 * A shortest way to `to`, or failing that to the vertex that is furthest from `from`. Each step is
 * the half of an edge by which it leaves a vertex: an odd one goes against the edge's direction.
 */
export function wayTowards(
  lists: EdgeLists,
  [from, to]: readonly Whole[],
  mayTake: (half: number) => boolean,
): { halves: number[]; arrives: boolean } {
  // One more edge, which is never taken, makes vertices of both even if no other touches them.
  const network = new Network([lists[0].concat(from), lists[1].concat(to)]);
  const [{ ends, labels }, { first, next }] = [network, network.chains()];
  const last = ends.length - 2;
  const [start, goal] = ends.subarray(last);
  const cameBy = new Int32Array(labels.length).fill(-1);
  cameBy[start] = last;
  const queue = [start];
  for (const vertex of queue) {
    for (let half = first[vertex]; half >= 0 && half < last; half = next[half]) {
      if (cameBy[ends[half ^ 1]] >= 0 || !mayTake(half)) continue;
      cameBy[ends[half ^ 1]] = half;
      queue.push(ends[half ^ 1]);
    }
  }
  const [arrives, halves] = [cameBy[goal] >= 0, [] as number[]];
  for (let at = arrives ? goal : queue[queue.length - 1]; at !== start; at = ends[cameBy[at]])
    halves.push(cameBy[at]);
  return { halves: halves.reverse(), arrives };
}

export function wayKind(name: string, isDirected: boolean): RuleKind<EdgesWithWay> {
  const kind: RuleKind<EdgesWithWay> = {
    name,
    call: {
      name,
      parse(args) {
        const [written, edges] = [[args.number(), args.number()], parseEdges(args)];
        const [from, to] = written.map((vertex) => {
          const isLate = variablesIn(vertex).some(({ slot }) => slot > edges.ends[0].slot);
          if (isLate || !isOneForAll(vertex, edges))
            args.fail(`the vertex ${show(vertex)} should be one number, read before the edges`);
          return plus(vertex, negate(edges.shift));
        });
        return [claimOf(kind, { ...edges, way: { from, to, isDirected } })];
      },
    },
    describe: (parts) =>
      describeEdges(name, parts, { way: parts.way, ...(isDirected && { isDirected }) }),
    check: (parts) => (frame) => {
      const [from, to] = [parts.way.from, parts.way.to].map((vertex) => evaluate(vertex, frame));
      const mayTake = (half: number) => !isDirected || half % 2 === 0;
      if (wayTowards(listsOf(parts, frame), [from, to], mayTake).arrives) return undefined;
      return { found: `no way from ${from} to ${to}`, variable: parts.ends[0] };
    },
  };
  return kind;
}
