import {
  add,
  ascending,
  type Case,
  counted,
  decimalText,
  evaluate,
  type FormatTree,
  frameOf,
  type Graph,
  isAround,
  LINES,
  listed,
  NoValue,
  show,
  subtract,
  type Table,
  timesOf,
  type Value,
  type Variable,
  valueAt,
  type Whole,
} from "@gridsmith/io";
import { MAX_DRAWN_EDGES, MAX_DRAWN_VERTICES, type Step } from "@gridsmith/picture";

export function labelOf({ symbols, decimals }: Variable, value: Whole): string {
  return symbols ? symbols[value as number] : decimalText(value, decimals);
}

/** The single values that stand on an edge's line beside its ends, such as a weight. */
export function namesOnEdges({ ends, repeat }: Graph): Variable[] {
  return LINES.reads(repeat.body).filter(
    (name) =>
      name.shape.length === 0 &&
      name.scope.at(-1) === repeat &&
      !name.implicit &&
      !ends.includes(name),
  );
}

/**
 * A graph at these turns of the repeats around its own, unless it is empty or too large. The case
 * has to have the format's layout, but may break its rules, as one that is being edited does.
 */
export function drawGraph(
  format: FormatTree,
  testCase: Case,
  graph: Graph,
  turns: readonly number[] = [],
): Step | undefined {
  const { ends, vertices } = graph;
  const frame = frameOf(format, testCase, 1);
  const outer = format.variables.filter((name) =>
    isAround(name, { scope: ends[0].scope.slice(0, -1) }),
  );
  for (const { slot } of outer) frame.slots[slot] = valueAt(frame.slots[slot], turns);
  const read = ({ name }: Variable) => valueAt(testCase[name], turns);
  const [from, to] = ends.map(read) as (Whole[] | undefined)[];
  if (!from || !to || from.length > MAX_DRAWN_EDGES) return undefined;

  const count = orZero(() => evaluate(vertices.count, frame));
  const isWhole = count <= MAX_DRAWN_VERTICES;
  const all = Array.from({ length: isWhole ? Number(count) : 0 }, (_, at) =>
    add(vertices.first, at),
  );
  const numbers = [...new Set([...all, ...from, ...to])].sort(ascending);
  if (numbers.length === 0 || numbers.length > MAX_DRAWN_VERTICES) return undefined;

  const byVertex = namesOnVertices(format, graph);
  const byEdge = namesOnEdges(graph);
  const joined = (names: Variable[], at: number) =>
    names.map((name) => entryOf(name, read(name), at)).join(", ") || undefined;
  const said = (names: Variable[], what: string) =>
    names.length > 0
      ? ` Each ${what} shows its ${listed(
          names.map(({ name }) => name),
          "and",
        )}.`
      : "";
  const sizes = `${counted(numbers.length, "vertex", "vertices")} by ${counted(from.length, "edge")}`;
  const which = turns.length > 0 ? ` on turn ${turns.map((turn) => turn + 1).join(".")}` : "";
  const lone = isWhole ? "" : " Vertices without an edge are left out.";
  return {
    text: `The pairs ${ends[0].name} ${ends[1].name}${which} join ${sizes}.${lone}${said(byVertex, "vertex")}${said(byEdge, "edge")}`,
    picture: {
      cells: [],
      legend: [],
      graph: {
        vertices: numbers.map((number) => ({
          label: String(number),
          note: joined(byVertex, Number(subtract(number, vertices.first))),
        })),
        edges: from.map((end, turn) => ({
          from: numbers.indexOf(end),
          to: numbers.indexOf(to[turn]),
          label: joined(byEdge, turn),
        })),
        isDirected: graph.isDirected ?? false,
      },
    },
  };
}

/** The arrays, the strings and the values of other repeats that are as long as there are vertices. */
function namesOnVertices(
  { variables }: FormatTree,
  { ends: [end], repeat, vertices }: Graph,
): Variable[] {
  const outside = { scope: end.scope.slice(0, -1) };
  return variables.filter((name) => {
    const { shape, scope, implicit } = name;
    const isRepeated = shape.length === 0 && scope.at(-1) !== repeat && !implicit;
    const length = isRepeated ? timesOf(scope.at(-1)?.count) : shape.length === 1 && shape[0];
    const holder = { ...name, scope: isRepeated ? scope.slice(0, -1) : scope };
    return (
      length &&
      show(length) === show(vertices.count) &&
      isAround(holder, outside) &&
      holder.scope.length === outside.scope.length
    );
  });
}

function entryOf(name: Variable, value: Value, at: number): string {
  const table = value as Table;
  const entry = Array.isArray(value)
    ? value[at]
    : at >= 0 && at < table.cols
      ? table.get(0, at)
      : undefined;
  return entry === undefined ? "?" : labelOf(name, entry as Whole);
}

function orZero(work: () => Whole): Whole {
  try {
    return work();
  } catch (error) {
    if (error instanceof NoValue) return 0;
    throw error;
  }
}
