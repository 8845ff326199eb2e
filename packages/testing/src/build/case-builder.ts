import type { Shape } from "@gridsmith/engine";
import {
  blankTable,
  clamp,
  type Either,
  type Expr,
  evaluate,
  type Frame,
  gatherList,
  isCounted,
  orFalse,
  type Range,
  type Repeat,
  sidesOf,
  type Table,
  timesOf,
  untilOf,
  type Value,
  type Variable,
  type Whole,
} from "@gridsmith/io";
import { type Follower, type Pool, type RepeatWork, TableWork } from "@gridsmith/io/mending";
import type { Chooser } from "./chooser.ts";
import { startsWithLine } from "./closing-line.ts";
import { type Proposals, settleColumns } from "./columns.ts";
import { FreeTuples } from "./free-tuples.ts";
import { mendTable } from "./mend-table.ts";
import type { BuildPlan, BuildStep, Stage } from "./plan.ts";
import type { RangeFinder } from "./ranges.ts";
import { chooseValues } from "./values.ts";

/** No case is built with more, whatever the chooser allows. */
const MOST_CELLS = 2 ** 26;
const ATTEMPTS = 20;
const RETRIES_OF_A_TURN = 3;
const CELLS_FOR_A_PAIR = 2;
const NO_TUPLES: readonly FreeTuples[] = [];

/** The single values that each block had on the latest turn. */
type Latest = Map<Stage, Whole[]>;

/** What lasts for one run of a repeat. */
interface Run {
  readonly followers: readonly Follower[];
  readonly ranges: Map<Stage, readonly Range[]>;
  readonly free: Map<Stage, readonly FreeTuples[]>;
  /** The values that followers and columns propose for all the turns, in the chooser's place. */
  readonly proposed: Proposals;
  /** Tried again when the chooser's proposals lead nowhere. */
  readonly latest: Latest;
}

function newRun(followers: readonly Follower[], latest: Latest = new Map()): Run {
  return { followers, proposed: [], ranges: new Map(), free: new Map(), latest };
}

/** What lasts for one input. */
export interface BuildState {
  readonly plan: BuildPlan;
  readonly frame: Frame;
  readonly finder: RangeFinder;
  readonly followers: readonly Follower[];
}

/** Fills the frame with one case, block by block. Every method gives false at a dead end. */
export class CaseBuilder {
  /** Values were moved after their rules had been met, so all have to be checked again. */
  disturbed = false;
  private readonly state: BuildState;
  private readonly chooser: Chooser;
  private readonly pools: readonly Pool[];
  private readonly turns: number[] = [];
  private readonly empties: (Table | undefined)[] = [];
  private cells = 0;
  /** The chooser has refused the size, and no further try would be smaller. */
  private refused = false;

  constructor(state: BuildState, chooser: Chooser) {
    this.state = state;
    this.chooser = chooser;
    this.pools = state.plan.rulePlans.flatMap(({ pool }) => pool?.(state.frame) ?? []);
  }

  build(stage: Stage, run?: Run): boolean {
    const buildAll = () =>
      this.buildValues(stage, run) &&
      this.take(stage.values) &&
      stage.tables.every((step) => this.buildTable(step, run) && this.take([step])) &&
      this.buildBlocks(stage, run);
    return orFalse(buildAll, this.state.frame);
  }

  /** Tells the pools that these names are settled. */
  private take(steps: readonly BuildStep[]): true {
    for (const pool of this.pools)
      for (const { variable } of steps) if (pool.names.includes(variable)) pool.take(variable);
    return true;
  }

  private buildBlocks({ blocks, choices, tied }: Stage, run: Run | undefined): boolean {
    if (blocks.length === 0) return true;
    const { plan, frame } = this.state;
    for (const { body } of tied)
      for (const { slot } of (plan.stages.get(body) as Stage).variables)
        frame.slots[slot] = undefined;
    const ahead = this.chooser.varies ? tied.slice(1).map((repeat) => this.turnAhead(repeat)) : [];
    return blocks.every((block) =>
      block.kind === "repeat"
        ? this.buildRepeat(block, ahead[tied.indexOf(block) - 1])
        : this.buildEither(block, choices.get(block) as BuildStep, run),
    );
  }

  /**
   * Builds one turn of a later repeat in advance. The earlier repeat that is tied to it then cannot
   * use up all the values, as it has to suit that turn too.
   */
  private turnAhead(repeat: Repeat): Latest {
    const { plan, frame } = this.state;
    const stage = plan.stages.get(repeat.body) as Stage;
    const [count, run] = [timesOf(repeat.count), newRun([])];
    this.turns.push(0);
    if (repeat.turn) frame.slots[repeat.turn.slot] = 1;
    const isBuilt = (!count || this.sizeOf(count) > 0) && this.buildValues(stage, run);
    this.turns.pop();
    const names = [repeat.turn ?? [], stage.values.map(({ variable }) => variable)].flat();
    for (const { slot } of names) frame.slots[slot] = isBuilt ? [frame.slots[slot]] : undefined;
    return run.latest;
  }

  private buildValues(stage: Stage, run: Run | undefined): boolean {
    const { chooser, turns } = this;
    const { frame, finder } = this.state;
    const steps = stage.values;
    if (steps.length === 0) return true;
    const foreseen = run && this.foresee(stage, run);
    const task = {
      steps,
      frame,
      free: run?.free.get(stage) ?? NO_TUPLES,
      pools: this.pools,
      rangeAt: (index: number) =>
        finder.bound(
          steps[index],
          foreseen
            ? (stage.lookAheads[index]?.(frame, foreseen) ?? foreseen[index])
            : finder.foresee(steps[index]),
        ),
      propose: (index: number, range: Range) => {
        const { variable } = steps[index];
        return (
          run?.proposed[variable.slot]?.[turns[turns.length - 1]] ??
          chooser.number(variable, range, turns)
        );
      },
      onDeadEnd: chooser.onDeadEnd,
    };
    let chosen = chooseValues(task);
    for (let tries = 1; !chosen && chooser.varies && tries < ATTEMPTS; tries++)
      chosen = chooseValues(task);
    const latest = run?.latest.get(stage);
    if (!chosen && latest) chosen = chooseValues({ ...task, propose: (index) => latest[index] });
    if (!chosen || !run) return chosen;
    const values = latest ?? [];
    for (let at = 0; at < steps.length; at++)
      values[at] = frame.slots[steps[at].variable.slot] as Whole;
    if (!latest) run.latest.set(stage, values);
    return true;
  }

  /** The ranges of a block's single values, worked out once for all the turns. */
  private foresee(stage: Stage, run: Run): readonly Range[] {
    const { finder, frame } = this.state;
    const known = run.ranges.get(stage);
    if (known) return known;
    const ranges = stage.values.map((step) => finder.foresee(step));
    const rangeOf = (variable: Variable) =>
      ranges[stage.values.findIndex((step) => step.variable === variable)];
    run.ranges.set(stage, ranges);
    run.free.set(
      stage,
      stage.tuples.map((tuple) => new FreeTuples(tuple, tuple.variables.map(rangeOf), frame)),
    );
    return ranges;
  }

  private buildTable(step: BuildStep, run: Run | undefined): boolean {
    const { chooser, turns } = this;
    const { plan, frame, finder } = this.state;
    const { variable, rules } = step;
    const sides = sidesOf(variable);
    const [rows, cols] = [this.sizeOf(sides[0]), this.sizeOf(sides[1])];
    const shape = { rows, cols };
    const range = finder.bound(step, finder.foresee(step));
    // A row without cells is still a line to print.
    if (rows < 0 || cols < 0 || !this.charge(rows * Math.max(1, cols))) return false;
    if (rows * cols > 0 && range.min > range.max) return false;
    const table = this.tableFor(variable, shape);
    frame.slots[variable.slot] = table;
    if (rows * cols > 0) {
      const choose = chooser.cells(variable, shape, range, turns);
      for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
          table.set(row, col, clamp(choose(row, col), range));
        }
      }
    }
    const others = [
      ...this.pools.filter(({ names }) => names.includes(variable)),
      ...(run?.followers ?? []).filter(({ mend }) => mend),
    ];
    if (rules.length + others.length === 0) return true;
    const placeFor = (value: Whole) => chooser.placeFor?.(variable, value, shape, turns);
    const work = new TableWork({
      variable,
      table,
      range,
      frame,
      standIn: plan.standIn,
      placeFor,
      onDeadEnd: chooser.onDeadEnd,
    });
    return mendTable(work, rules, others);
  }

  /** Most turns of a long repeat may hold an empty array, and one table can stand for them all. */
  private tableFor(variable: Variable, shape: Shape): Table {
    const empty = this.empties[variable.slot];
    if (empty?.rows === shape.rows && empty.cols === shape.cols) return empty;
    const table = blankTable(this.state.plan.format, variable, shape);
    if (shape.cols === 0) this.empties[variable.slot] = table;
    return table;
  }

  private buildRepeat(repeat: Repeat, latest?: Latest): boolean {
    const { plan, frame, followers } = this.state;
    const stage = plan.stages.get(repeat.body) as Stage;
    const count = timesOf(repeat.count);
    const own = followers.filter((one) => one.repeat === repeat);
    const fitted = (wanted = 1) =>
      own.reduce((turns, one) => one.turnsFor?.(turns) ?? turns, wanted);
    const times = count
      ? this.sizeOf(count)
      : Math.max(1, fitted(this.chooser.turns?.(repeat, this.turns)));
    if (!this.chargeTurns(stage, times)) return false;
    const run = newRun(own, latest);
    const work = this.workOn(stage, times, run);
    for (const follower of run.followers) follower.beforeRepeat?.(work);
    const columns = plan.columns.get(repeat);
    if (columns) settleColumns(repeat, times, run.proposed, this.state, this.chooser);
    const done = this.buildTurns(repeat, stage, times, run);
    if (this.refused || (done < times && !this.endEarly(count, done))) return false;
    for (const follower of run.followers) follower.afterRepeat?.(work);
    for (const { list } of columns ?? []) if (list) gatherList(list, frame);
    this.disturbed ||= own.some(({ afterRepeat }) => afterRepeat);
    return true;
  }

  private workOn({ variables }: Stage, times: number, run: Run): RepeatWork {
    const { chooser } = this;
    const turns = [...this.turns, 0];
    return {
      variables,
      times,
      proposal(variable, range, turn) {
        turns[turns.length - 1] = turn;
        return clamp(chooser.number(variable, range, turns), range);
      },
      pickShape: (shapes) => chooser.pickShape?.(shapes),
      propose({ slot }, values) {
        run.proposed[slot] = values;
      },
    };
  }

  /** Leaves each name's list in the frame, and says how many turns could be built. */
  private buildTurns(repeat: Repeat, stage: Stage, times: number, run: Run): number {
    const { chooser, turns } = this;
    const { slots } = this.state.frame;
    const { variables } = stage;
    const lists = variables.map((): Value[] => []);
    const depth = turns.length;
    let done = 0;
    for (let turn = 0, failures = 0; turn < times && !this.refused; ) {
      turns[depth] = turn;
      if (turns.length > depth + 1) turns.length = depth + 1;
      if (repeat.turn) slots[repeat.turn.slot] = done + 1;
      if (this.buildTurn(repeat, stage, times - turn, run)) {
        for (let at = 0; at < variables.length; at++) lists[at].push(slots[variables[at].slot]);
        [turn, done, failures] = [turn + 1, done + 1, 0];
      } else if (!chooser.varies && !isCounted(repeat.count)) turn++;
      else if (!chooser.varies || ++failures > RETRIES_OF_A_TURN) break;
    }
    turns.length = depth;
    for (const [at, { slot }] of variables.entries()) slots[slot] = lists[at];
    return done;
  }

  /** `left` counts this turn and those after it. */
  private buildTurn(repeat: Repeat, stage: Stage, left: number, run: Run): boolean {
    const { frame } = this.state;
    const closing = untilOf(repeat.count);
    for (const follower of run.followers)
      follower.beforeTurn?.(left - 1, this.chooser.share?.(left) ?? 1);
    if (!this.build(stage, run) || (closing && startsWithLine(closing, repeat.body, frame)))
      return false;
    for (const all of run.free.values()) {
      for (const free of all)
        if (frame.slots[free.tuple.variables[0].slot] !== undefined) free.take();
    }
    for (const follower of run.followers) follower.afterTurn?.();
    return true;
  }

  /** Counts the single values of all the turns as cells. Their tables are counted as they come. */
  private chargeTurns(stage: Stage, times: number): boolean {
    const { values, tables, blocks } = stage;
    const width = values.length + Number(blocks.length > 0 || tables.length + values.length === 0);
    if (times < 0 || times > MOST_CELLS || !this.charge(times * width)) return false;
    return !this.chooser.varies || this.charge(times * this.pairsPerTurn(stage));
  }

  /** A rule that is tried on every pair of turns, or of a turn and a cell, is slow. So each pair counts towards the size. */
  private pairsPerTurn({ values, tables, blocks }: Stage): number {
    const { frame, plan } = this.state;
    const sizeOf = (held: Value): number =>
      Array.isArray(held) ? held.length : typeof held === "object" ? held.rows * held.cols : 0;
    const pairs = [...values, ...tables]
      .flatMap(({ pairedWith }) => pairedWith)
      .reduce((sum, { slot }) => sum + sizeOf(frame.slots[slot]), 0);
    const inBranches = blocks
      .flatMap((block) => (block.kind === "either" ? block.branches : []))
      .map(({ body }) => this.pairsPerTurn(plan.stages.get(body) as Stage));
    return CELLS_FOR_A_PAIR * pairs + Math.max(0, ...inBranches);
  }

  /** A repeat that has run out of legal turns ends there, if its count is free to follow. */
  private endEarly(count: Expr | undefined, done: number): boolean {
    if (!count) return done > 0;
    if (count.kind !== "name" || !this.state.plan.loose.has(count.variable)) return false;
    this.state.frame.slots[count.variable.slot] = done;
    this.disturbed = true;
    return true;
  }

  /** Takes the chooser's branch, or else the next one that can be built. */
  private buildEither(
    { choice, branches }: Either,
    { tests }: BuildStep,
    run: Run | undefined,
  ): boolean {
    const { plan, frame } = this.state;
    const stages = branches.map(({ body }) => plan.stages.get(body) as Stage);
    const range = { min: 0, max: branches.length - 1 };
    const settled = run?.proposed[choice.slot]?.[this.turns[0]];
    const first = Number(settled ?? clamp(this.chooser.number(choice, range, this.turns), range));
    return stages.some((_, step) => {
      const taken = (first + step) % stages.length;
      if (run?.followers.some((one) => one.rulesOut?.(branches[taken]))) return false;
      for (const { variables } of stages)
        for (const { slot } of variables) frame.slots[slot] = undefined;
      frame.slots[choice.slot] = taken;
      return !this.refused && tests.every((test) => test(frame)) && this.build(stages[taken], run);
    });
  }

  private sizeOf(size: Expr): number {
    return Number(evaluate(size, this.state.frame));
  }

  private charge(cells: number): boolean {
    this.cells += cells;
    this.refused ||= !(this.chooser.allows?.(this.cells) ?? true) || this.cells > MOST_CELLS;
    return !this.refused;
  }
}
