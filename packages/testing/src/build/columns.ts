// A rule on a list needs all the turns at once. So the single values of such a repeat are settled
// before its first turn, a name at a time, and each list is mended as an array is.
import {
  clamp,
  greatest,
  least,
  type Range,
  type Repeat,
  type Rule,
  setList,
  type Table,
  termsIn,
  type Variable,
  variableOf,
  type Whole,
} from "@gridsmith/io";
import { TableWork } from "@gridsmith/io/mending";
import type { BuildState } from "./case-builder.ts";
import type { Chooser } from "./chooser.ts";
import { mendTable } from "./mend-table.ts";
import type { BuildStep, Stage } from "./plan.ts";
import { type Chain, spread } from "./rising.ts";
import { chooseValues } from "./values.ts";

/** One name's values over all the turns: a single value, or the branch that an `either` takes. */
export interface Column {
  /** With the rules that can be tried once the columns before it are settled. */
  readonly step: BuildStep;
  /** The same, and those such as `w <= w[1] + 3` that can be once the earlier turns are. */
  readonly hopeful: BuildStep;
  /** Present if only the turns that take this branch hold it. */
  readonly under?: { readonly choice: Variable; readonly branch: number };
  readonly list?: Variable;
  /** Those in which its list is the last to be settled. */
  readonly rules: readonly Rule[];
  /** A chain in which it is the first to be read, with the bounds that its names have on any turn. */
  readonly chain?: Chain & { readonly steps: readonly BuildStep[] };
}

interface ColumnPlanning {
  readonly lists: readonly Variable[];
  readonly chains: readonly Chain[];
  stageOf(lines: Repeat["body"]): Stage;
  rulesOf(list: Variable): readonly Rule[];
  /** With only the rules that `takes`. */
  stepFor(variable: Variable, takes: (rule: Rule) => boolean): BuildStep;
}

export function columnsOf(repeat: Repeat, planning: ColumnPlanning): Column[] {
  const { lists, chains, stageOf, rulesOf, stepFor } = planning;
  const columns: Column[] = [];
  const isOutside = (name: Variable) => (name.turnsOf ?? name).scope[0] !== repeat;

  function add(variable: Variable, under: Column["under"]): void {
    const list = lists.find(({ turnsOf }) => turnsOf === variable);
    const known = [
      repeat.turn,
      variable,
      ...columns.flatMap((one) => [one.step.variable, one.list]),
    ];
    const isKnown = (name: Variable) => isOutside(name) || known.includes(name);
    const looksBack = (rule: Rule) =>
      rule.variables.every((name) => isKnown(name) || name === list) &&
      termsIn(rule).every((term) => !list || term.kind === "cell" || variableOf(term) !== list);
    const outerStep = ({ name }: Chain["links"][number]) =>
      stepFor(name, (rule) => rule.variables.every((other) => other === name || isOutside(other)));
    const chain = chains.find(
      ({ links }) => Math.min(...links.map(({ name }) => name.slot)) === variable.slot,
    );
    columns.push({
      step: stepFor(variable, (rule) => rule.variables.every(isKnown)),
      hopeful: stepFor(variable, looksBack),
      under,
      list,
      rules: list ? rulesOf(list) : [],
      chain: chain && { ...chain, steps: chain.links.map(outerStep) },
    });
  }

  function visit({ values, blocks }: Stage, under?: Column["under"]): void {
    for (const { variable } of values) add(variable, under);
    for (const { choice, branches } of blocks.filter((block) => block.kind === "either")) {
      add(choice, under);
      for (const [branch, { body }] of branches.entries()) visit(stageOf(body), { choice, branch });
    }
  }

  visit(stageOf(repeat.body));
  return columns.slice(0, columns.findLastIndex(({ list, chain }) => list || chain) + 1);
}

/** By slot, and then by turn. */
export type Proposals = (ArrayLike<Whole> | undefined)[];

/** Adds the columns to `proposed`, and leaves their lists in the frame. The turns may still differ. */
export function settleColumns(
  repeat: Repeat,
  times: number,
  proposed: Proposals,
  { plan, frame, finder }: BuildState,
  chooser: Chooser,
): void {
  const { slots } = frame;
  const settled: number[] = [];
  const everyTurn = [...Array(times).keys()];
  const proposal = (name: Variable, range: Range, turn: number) =>
    clamp(proposed[name.slot]?.[turn] ?? chooser.number(name, range, [turn]), range);
  const propose = (
    { slot }: Variable,
    turns: readonly number[],
    valueAt: (at: number) => Whole,
  ) => {
    const values: Whole[] = Array(times);
    for (const [at, turn] of turns.entries()) values[turn] = valueAt(at);
    proposed[slot] = values;
  };
  const enter = (turn: number) => {
    if (repeat.turn) slots[repeat.turn.slot] = turn + 1;
    for (const slot of settled) slots[slot] = proposed[slot]?.[turn];
  };

  function proposeChain(chain: NonNullable<Column["chain"]>, held: number[]): void {
    const { steps } = chain;
    const ends = steps.map((step) => finder.bound(step, finder.foresee(step)));
    const range = { min: ends[0].min, max: ends[ends.length - 1].max };
    if (range.min > range.max) return;
    const turns = chain.isBackwards ? held.toReversed() : held;
    const values = turns.flatMap((turn) =>
      steps.map((step) => proposal(step.variable, range, turn)),
    );
    spread(values, chain, range);
    for (const [link, { variable }] of steps.entries())
      propose(variable, turns, (at) => values[at * steps.length + link]);
  }

  for (const { step, hopeful, under, list, rules, chain } of plan.columns.get(repeat) ?? []) {
    const { variable, tests } = step;
    const turns = everyTurn.filter(
      (turn) => !under || proposed[under.choice.slot]?.[turn] === under.branch,
    );
    if (chain) proposeChain(chain, turns);
    const widest = finder.foresee(step);
    const cells: Whole[] = [];
    if (list) setList(list, cells, frame);
    const ranges = turns.map((turn) => {
      enter(turn);
      const range =
        [finder.bound(hopeful, widest), finder.bound(step, widest)].find(isOpen) ?? widest;
      const first = isOpen(range) ? proposal(variable, range, turn) : 0;
      const task = {
        steps: [step],
        frame,
        free: [],
        pools: [],
        rangeAt: () => range,
        propose: () => first,
      };
      cells.push(tests.length > 0 && chooseValues(task) ? (slots[variable.slot] as Whole) : first);
      return range;
    });
    if (list) setList(list, cells, frame);
    if (list && turns.length > 0) {
      const table = slots[list.slot] as Table;
      const work = new TableWork({
        variable: list,
        table,
        range: ranges.reduce((a, b) => ({ min: least(a.min, b.min), max: greatest(a.max, b.max) })),
        ranges,
        frame,
        standIn: plan.standIn,
        placeFor: () => chooser.placeFor?.(list, 0, table, []),
        onDeadEnd: chooser.onDeadEnd,
      });
      work.restrict("all", (value, at = -1) => {
        if (at < 0 || tests.length === 0) return true;
        enter(turns[at]);
        slots[variable.slot] = value;
        return tests.every((test) => test(frame));
      });
      // Its verdict is not needed, as every rule on a list is checked when the case is whole.
      mendTable(work, rules);
    }
    propose(variable, turns, (at) => cells[at]);
    settled.push(variable.slot);
  }
}

const isOpen = ({ min, max }: Range) => min <= max;
