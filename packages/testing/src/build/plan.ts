import {
  allLines,
  analyse,
  type Bound,
  bodiesOf,
  boundsOf,
  type Either,
  type Expr,
  type Fact,
  type FormatTree,
  isAround,
  LINES,
  type Line,
  listOf,
  makeRule,
  memoised,
  Narrowing,
  type Predicate,
  type Ranges,
  type Repeat,
  type Rule,
  testFor,
  timesOf,
  type Variable,
  variablesIn,
} from "@gridsmith/io";
import type { Narrower, RulePlan } from "@gridsmith/io/mending";
import { buildingOf } from "@gridsmith/io/rules";
import { type Column, columnsOf } from "./columns.ts";
import { acrossRepeats, pairedName, pairedTable, tiedNames, tiedRepeats } from "./crossing.ts";
import { type LookAhead, lookAheadFor } from "./look-ahead.ts";
import { chainsOf, roomFor } from "./rising.ts";
import { sizeRules, sizesOf } from "./sizes.ts";
import { type Tuple, tuplesOf } from "./tuples.ts";

/** A name, with the rules in which it is the last to be chosen. */
export interface BuildStep {
  readonly variable: Variable;
  readonly bounds: readonly Bound[];
  /** For rules that bound it only at times. */
  readonly narrowers: readonly Narrower[];
  /** The other rules, less those that name a repeat which is not around it. */
  readonly rules: readonly Rule[];
  readonly tests: readonly Predicate[];
  /** The single values, chosen before it, that its range may depend on. */
  readonly follows: readonly Variable[];
  /** For each rule that has to be tried on every turn of an earlier repeat or cell of a table, a name of that. */
  readonly pairedWith: readonly Variable[];
}

/** The lines of one block, in the order in which they are chosen. */
export interface Stage {
  readonly values: readonly BuildStep[];
  readonly lookAheads: readonly (LookAhead | undefined)[];
  readonly tables: readonly BuildStep[];
  readonly blocks: readonly (Repeat | Either)[];
  /** For each `either` among them, the rules on the branch that it takes. */
  readonly choices: ReadonlyMap<Either, BuildStep>;
  /** The repeats among them that a rule ties together, such as `(a, b) != (c, d)`. */
  readonly tied: readonly Repeat[];
  /** Every name in it, at any depth. */
  readonly variables: readonly Variable[];
  readonly tuples: readonly Tuple[];
}

/** How to build the cases of one format. */
export interface BuildPlan {
  readonly format: FormatTree;
  /** The format's variables, and then helper names. */
  readonly variables: readonly Variable[];
  /** A spare name, which takes the place of a term while a rule is solved for that. */
  readonly standIn: Variable;
  /** The number of cases. */
  readonly count: Variable;
  readonly stages: ReadonlyMap<readonly Line[], Stage>;
  /** For each repeat of which a rule names a list. */
  readonly columns: ReadonlyMap<Repeat, readonly Column[]>;
  readonly lists: readonly Variable[];
  /** What each of the format's rules asks of the builder. */
  readonly rulePlans: readonly RulePlan[];
  /** The rules that no step ensures, and which are checked when a case is whole. */
  readonly unbuilt: readonly Rule[];
  /** The counts that nothing else is sized by, so that their repeats can end early. */
  readonly loose: ReadonlySet<Variable>;
  /** Building alone does not prove an input legal: some sum or size is settled only by all of it. */
  readonly checksWhole: boolean;
  readonly narrowing: Narrowing;
  readonly ranges: Ranges;
}

export const planFor: (format: FormatTree) => BuildPlan = memoised(makePlan);

function makePlan(format: FormatTree): BuildPlan {
  const variables = [...format.variables];
  const helper = (): Variable => {
    const [slot, origin] = [variables.length, { line: 1, column: 1 }];
    variables.push({ name: `#${slot}`, slot, shape: [], scope: [], origin });
    return variables[slot];
  };
  const [standIn, count] = [helper(), format.counter ?? helper()];
  const analysis = analyse(format);
  const rangeOf = (expr: Expr) => analysis.narrowing.rangeOfTerm(analysis.ranges, expr);
  const planning = {
    format,
    rangeOf,
    helper,
    testFor,
    buildingOf,
    listOf: (name: Variable) => listOf(name, variables),
  };
  const rulePlans = format.rules.map((rule) => buildingOf(rule).plan?.(planning) ?? {});
  const chains = chainsOf(format.rules);
  const implied = [
    ...chains.flatMap((chain) =>
      roomFor(chain, planning).map((claim) => makeRule(claim, chain.links[0].name.origin)),
    ),
    ...rulePlans.flatMap(({ implied = [] }, at) =>
      implied.map((claim) => makeRule(claim, format.rules[at].origin)),
    ),
    ...sizeRules(format, count),
  ];
  const facts = [...analysis.facts, ...implied.flatMap(({ comparison }) => comparison ?? [])];
  const narrowing = new Narrowing(variables, facts);
  const ranges: Ranges = [];
  narrowing.narrow(ranges);

  const rules = [...format.rules.filter(({ spans }) => !spans), ...implied];
  const lists = [...new Set(rules.flatMap((rule) => rule.variables))].filter(
    ({ turnsOf }) => turnsOf,
  );
  const helpers = variables.slice(format.variables.length);
  const order = [
    ...helpers,
    ...(format.counter ? [count] : []),
    ...buildOrder(format.head, format, lists),
    ...buildOrder(format.body, format, lists),
  ];
  const isBefore = (a: Variable, b: Variable) => order.indexOf(a) < order.indexOf(b);
  const ownerOf = (rule: Rule) => order.findLast((variable) => rule.variables.includes(variable));
  const owned = new Map<Variable | undefined, Rule[]>();
  for (const rule of rules) owned.set(ownerOf(rule), [...(owned.get(ownerOf(rule)) ?? []), rule]);
  const unchosen = [undefined, count, ...variables.filter(({ implicit }) => implicit === "turn")];
  const unbuilt = [
    ...unchosen.flatMap((name) => owned.get(name) ?? []),
    ...format.rules.filter(
      ({ spans, variables }) =>
        (spans && spans !== "input") || variables.some(({ turnsOf }) => turnsOf),
    ),
  ];
  const tied = rules.flatMap((rule) => {
    const names = tiedNames(rule).slice(0, -1);
    return names.length > 0 ? { rule, names } : [];
  });

  function stepFor(variable: Variable, takes = (_: Rule) => true): BuildStep {
    const own = (owned.get(variable) ?? []).filter(takes);
    const bounds = boundsOf(own, variable, (other) => isBefore(other, variable));
    const rest = own.filter((rule) => !bounds.some((bound) => bound.rule === rule));
    const isLocal = (rule: Rule) => rule.variables.every((other) => isAround(other, variable));
    if (variable.shape.length > 0) unbuilt.push(...rest.filter((rule) => !isLocal(rule)));
    const follows = linkedTo(variable, facts).filter(
      (other) =>
        other.shape.length === 0 &&
        other.scope.length === 0 &&
        !other.lengthOf &&
        isBefore(other, variable),
    );
    const ahead = tied.flatMap(({ rule, names }) =>
      names.includes(variable) && takes(rule) ? rule : [],
    );
    const tests = [...rest, ...ahead].map((rule) =>
      isLocal(rule) ? testFor(rule) : acrossRepeats(rule, variable),
    );
    const pairedWith = rest.flatMap(
      (rule) => pairedName(rule, variable) ?? pairedTable(rule, variable) ?? [],
    );
    const local = rest.filter(isLocal);
    const narrowers = local.flatMap((rule) => buildingOf(rule).narrower?.(variable) ?? []);
    return { variable, bounds, narrowers, rules: local, tests, follows, pairedWith };
  }

  const checksWhole =
    isOpenEnded(format) ||
    format.rules.some(({ spans }, at) => spans === "input" && !rulePlans[at].isEnsured);
  const bodies = [format.head, format.body, ...allLines(format).flatMap(bodiesOf)];
  const tiedRules = tied.map(({ rule }) => rule);
  function stageFor(lines: readonly Line[]): Stage {
    const { values, tables, blocks } = partsOf(lines, format);
    const steps = values.map((name) => stepFor(name));
    return {
      values: steps,
      lookAheads: steps.map((_, index) => lookAheadFor(steps, index, variables, helpers)),
      tables: tables.map((name) => stepFor(name)),
      blocks,
      choices: new Map(
        blocks.flatMap((one) => (one.kind === "either" ? [[one, stepFor(one.choice)]] : [])),
      ),
      tied: tiedRepeats(blocks, tiedRules),
      variables: LINES.reads(lines),
      tuples: tuplesOf(values, format.rules),
    };
  }
  const stages = new Map(bodies.map((lines) => [lines, stageFor(lines)]));
  const listed = new Set(lists.map(({ turnsOf }) => turnsOf?.scope[0] as Repeat));
  const columnsIn = (repeat: Repeat) =>
    columnsOf(repeat, {
      lists,
      chains,
      stageOf: (lines) => stages.get(lines) as Stage,
      rulesOf: (list) => owned.get(list) ?? [],
      stepFor,
    });
  return {
    format,
    variables,
    standIn,
    count,
    stages,
    columns: new Map([...listed].map((repeat) => [repeat, columnsIn(repeat)])),
    lists,
    rulePlans,
    unbuilt,
    loose: looseCounts(format),
    checksWhole,
    narrowing,
    ranges,
  };
}

function partsOf(lines: readonly Line[], { counter }: FormatTree) {
  const blocks = lines.filter((line) => line.kind === "repeat" || line.kind === "either");
  const names = LINES.reads(lines.filter((line) => bodiesOf(line).length === 0)).filter(
    (name) => name !== counter,
  );
  return {
    turns: names.filter(({ implicit }) => implicit === "turn"),
    values: names.filter(({ shape, implicit }) => shape.length === 0 && implicit !== "turn"),
    tables: names.filter(({ shape }) => shape.length > 0),
    blocks,
  };
}

/**
 * Tables are mended to suit the single values beside them, and turns are chosen to suit both.
 * The `lists` of a repeat come before its turns.
 */
function buildOrder(
  lines: readonly Line[],
  format: FormatTree,
  lists: readonly Variable[],
): Variable[] {
  const { turns, values, tables, blocks } = partsOf(lines, format);
  const inner = blocks.flatMap((block) => {
    const names = [
      ...(block.kind === "either" ? [block.choice] : []),
      ...bodiesOf(block).flatMap((body) => buildOrder(body, format, [])),
    ];
    return [...names.flatMap((name) => lists.filter(({ turnsOf }) => turnsOf === name)), ...names];
  });
  return [...turns, ...values, ...tables, ...inner];
}

function looseCounts(format: FormatTree): Set<Variable> {
  const uses = sizesOf(format).flatMap((size) => variablesIn(size));
  return new Set(
    uses.filter((name) => !name.shared && uses.indexOf(name) === uses.lastIndexOf(name)),
  );
}

/** The names that a chain of facts joins to this one. */
function linkedTo(variable: Variable, facts: readonly Fact[]): Variable[] {
  const withSizes = (name: Variable) => [name.turnsOf ?? name, ...variablesIn(...name.shape)];
  const groups = facts.map(({ left, right }) => variablesIn(left, right).flatMap(withSizes));
  const linked = new Set([variable]);
  for (const name of linked) {
    for (const group of groups)
      if (group.includes(name)) for (const other of group) linked.add(other);
  }
  return [...linked];
}

/** True if some counts or sizes show only in the text, which may then be read in another way. */
export function isOpenEnded(format: FormatTree): boolean {
  return (
    format.variables.some(({ implicit }) => implicit === "size") ||
    allLines(format).some((line) => line.kind === "repeat" && !timesOf(line.count))
  );
}
