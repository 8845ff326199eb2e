import type { Grid, Position } from "@gridsmith/engine";
import {
  type Case,
  counted,
  decimalText,
  type Expr,
  eachLeaf,
  evaluate,
  frameOf,
  type Graph,
  graphsOf,
  isTable,
  listed,
  NoValue,
  printGrid,
  quoted,
  repeatsAround,
  show,
  someTurn,
  type Table,
  termsIn,
  type Value,
  type Variable,
  variablesIn,
  type Whole,
} from "@gridsmith/io";
import { draw, highlight, type Picture, type Step } from "@gridsmith/picture";
import { drawGraph, labelOf, namesOnEdges } from "./draw-graph.ts";
import type { Problem } from "./problem.ts";
import { symbolCells } from "./symbol-cells.ts";

const MOST_TURNS_DRAWN = 6;
const MOST_LISTED = 12;

/** A case as its format describes it: its single values, each table and small graph drawn, and its lists. */
export function drawInput(problem: Problem, testCase: Case): Step[] {
  const names = problem.format.variables.filter(
    ({ name, implicit }) => (!implicit || implicit === "size") && testCase[name] !== undefined,
  );
  const single = names.filter(({ name }) => typeof testCase[name] !== "object");
  const values = single.map(
    (variable) => `${variable.name} = ${labelOf(variable, testCase[variable.name] as Whole)}`,
  );
  const rest = names.filter((variable) => !single.includes(variable));
  const drawn = new Map<Variable, Step[]>();
  for (const graph of graphsOf(problem.format)) {
    const steps = graphSteps(problem, testCase, graph);
    if (!steps) continue;
    for (const name of [...graph.ends, ...namesOnEdges(graph)])
      drawn.set(name, drawn.get(name) ?? []);
    drawn.get(graph.ends[0])?.push(...steps);
  }
  return [
    ...(values.length > 0 ? [{ text: `The case has ${listed(values, "and")}.` }] : []),
    ...rest.flatMap((variable) =>
      variable.shape.length > 0 && !variable.wordSides
        ? tableSteps(problem, testCase, variable)
        : (drawn.get(variable) ?? listStep(testCase, variable)),
    ),
  ];
}

/** A step for each time that a graph comes, if they can all be drawn. */
function graphSteps({ format }: Problem, testCase: Case, graph: Graph): Step[] | undefined {
  const [end] = graph.ends;
  const within = (value: Value, depth: number): number[][] => {
    if (!Array.isArray(value)) return [];
    if (depth === 1) return [[]];
    return value.flatMap((inner, turn) => within(inner, depth - 1).map((rest) => [turn, ...rest]));
  };
  const places = within(testCase[end.name], repeatsAround([end]).length);
  if (places.length > MOST_TURNS_DRAWN) return undefined;
  const steps = places.map((turns) => drawGraph(format, testCase, graph, turns));
  return steps.every((step) => step !== undefined) ? steps : undefined;
}

function listStep(testCase: Case, variable: Variable): Step[] {
  const labels: string[] = [];
  eachLeaf(testCase[variable.name], (leaf) =>
    labels.push(
      isTable(leaf)
        ? quoted(printGrid(leaf as Grid, variable.symbols ?? "").trimEnd())
        : labelOf(variable, leaf),
    ),
  );
  const more = labels.length > MOST_LISTED ? `, and ${labels.length - MOST_LISTED} more` : "";
  return labels.length > 0
    ? [
        {
          text: `Turn by turn, ${variable.name} is ${labels.slice(0, MOST_LISTED).join(", ")}${more}.`,
        },
      ]
    : [];
}

export function tableSteps(problem: Problem, testCase: Case, variable: Variable): Step[] {
  const { name, shape, symbols } = variable;
  const tables: Table[] = [];
  eachLeaf(testCase[name], (leaf) => isTable(leaf) && tables.push(leaf));
  const noun = symbols ? "symbol" : "number";
  // Repeated rows of one length are a grid in all but name.
  const [first] = tables;
  if (shape.length === 1 && tables.length > 1 && tables.every(({ cols }) => cols === first.cols)) {
    const stacked = {
      rows: tables.length,
      cols: first.cols,
      get: (row: number, col: number) => tables[row].get(0, col),
    };
    return [
      {
        text: `${name} comes ${tables.length} times, with ${counted(first.cols, noun)} each.`,
        picture: drawTable(problem, variable, stacked),
      },
    ];
  }
  const steps = tables.slice(0, MOST_TURNS_DRAWN).map((table, turn): Step => {
    const size =
      shape.length === 2
        ? `${counted(table.rows, "row")} of ${counted(table.cols, noun)}`
        : counted(table.cols, noun);
    const picture = drawTable(problem, variable, table);
    const which = tables.length > 1 ? ` on turn ${turn + 1}` : "";
    return {
      text: `${name} has ${size}${which}.`,
      picture: picture && markNamedCells(problem, testCase, variable, picture),
    };
  });
  const more = tables.length - steps.length;
  return more > 0
    ? [...steps, { text: `${name} has ${counted(more, "more turn")}, not drawn.` }]
    : steps;
}

export function drawTable(
  problem: Problem,
  { symbols, decimals }: Variable,
  table: Pick<Table, "rows" | "cols" | "get">,
): Picture | undefined {
  if (table.rows * table.cols === 0) return undefined;
  const cells = symbols ? symbolCells(problem, symbols) : undefined;
  return draw(table, (row, col) => {
    const value = table.get(row, col);
    return (
      cells?.[value as number] ?? {
        label: decimalText(value, decimals),
        tone: value === 0 ? "open" : "number",
      }
    );
  });
}

/** Rings the cells that the input's own coordinates point at, where a rule says that they do. */
function markNamedCells(
  { format }: Problem,
  testCase: Case,
  table: Variable,
  picture: Picture,
): Picture {
  if (table.scope.length > 0) return picture;
  const terms = format.rules.flatMap((rule) => (rule.indices.length > 0 ? [] : termsIn(rule)));
  const named = terms.filter(
    (term): term is Expr & { kind: "cell" } =>
      term.kind === "cell" &&
      term.variable === table &&
      !variablesIn(term).some(({ turnsOf }) => turnsOf) &&
      variablesIn(term.row, term.col).some((name) => !variablesIn(...table.shape).includes(name)),
  );
  const frame = frameOf(format, testCase, 1);
  const places: Position[] = [];
  for (const term of named) {
    const names = variablesIn(term);
    someTurn(names, repeatsAround(names), frame, () => {
      try {
        evaluate(term, frame);
        const [row, col] = [term.row, term.col].map((index) => Number(evaluate(index, frame)) - 1);
        places.push({ row, col });
      } catch (error) {
        if (!(error instanceof NoValue)) throw error;
      }
      return false;
    });
  }
  return highlight(picture, places, {
    tone: "focus",
    meaning: [...new Set(named.map((term) => show(term)))].join(", "),
  });
}
