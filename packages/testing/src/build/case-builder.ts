import {
  blankTable,
  clamp,
  type Either,
  type Expr,
  evaluate,
  type Frame,
  NoValue,
  type Range,
  type Repeat,
  sidesOf,
  timesOf,
  untilOf,
  type Value,
  type Variable,
  type Whole,
} from "@gridsmith/io";
import type { Chooser } from "./chooser.ts";
import { startsWithLine } from "./closing-line.ts";
import { Draft } from "./draft.ts";
import { makeLineNew } from "./mends/distinct.ts";
import { mendTable } from "./mends/index.ts";
import { sortTurns } from "./mends/sorted-turns.ts";
import type { Plan, Stage, Step } from "./plan.ts";
import type { RangeFinder } from "./ranges.ts";
import { Seats } from "./seats.ts";
import type { Allowance } from "./sums.ts";
import { chooseValues } from "./values.ts";

/** No case is built with more, whatever the chooser allows. */
const MOST_CELLS = 2 ** 26;
const ATTEMPTS = 20;
const CELLS_FOR_A_PAIR = 2;
const NO_SEATS: readonly Seats[] = [];

/** What lasts for one run of a repeat. */
interface Run {
  readonly ranges: Map<Stage, readonly Range[]>;
  readonly seats: Map<Stage, readonly Seats[]>;
  /** The rows so far of each string that has to differ from turn to turn. */
  readonly rows: Map<Variable, Set<string>>;
  /** What the last turn's single values were, for a chooser that has run out of ideas. */
  readonly latest: Map<Stage, readonly Whole[]>;
}

function newRun(rows: Run["rows"] = new Map(), latest: Run["latest"] = new Map()): Run {
  return { ranges: new Map(), seats: new Map(), rows, latest };
}

export interface Workbench {
  readonly plan: Plan;
  readonly frame: Frame;
  readonly finder: RangeFinder;
  readonly allowances: readonly Allowance[];
}

/** Fills the frame with one case, block by block. Every method gives false at a dead end. */
export class CaseBuilder {
  /** Values were moved after their rules had been met, so all have to be checked again. */
  disturbed = false;
  private readonly bench: Workbench;
  private readonly chooser: Chooser;
  private readonly turns: number[] = [];
  private cells = 0;
  /** The chooser has refused the size, and no further try would be smaller. */
  private refused = false;

  constructor(bench: Workbench, chooser: Chooser) {
    this.bench = bench;
    this.chooser = chooser;
  }

  build(stage: Stage, run?: Run): boolean {
    try {
      return (
        this.buildValues(stage, run) &&
        stage.tables.every((step) => this.buildTable(step, run)) &&
        this.buildBlocks(stage, run)
      );
    } catch (error) {
      if (error instanceof NoValue) return false;
      throw error;
    }
  }

  private buildBlocks({ blocks, facing }: Stage, run: Run | undefined): boolean {
    if (blocks.length === 0) return true;
    const { plan, frame } = this.bench;
    for (const { body } of facing)
      for (const { slot } of (plan.stages.get(body) as Stage).variables)
        frame.slots[slot] = undefined;
    const ahead = this.chooser.varies
      ? facing.slice(1).map((repeat) => this.turnAhead(repeat))
      : [];
    return blocks.every((block) =>
      block.kind === "repeat"
        ? this.buildRepeat(block, ahead[facing.indexOf(block) - 1])
        : this.buildEither(block, run),
    );
  }

  /** Gives a repeat one turn before an earlier one is built, which then has to leave room for it. */
  private turnAhead(repeat: Repeat): Run["latest"] {
    const { plan, frame } = this.bench;
    const stage = plan.stages.get(repeat.body) as Stage;
    const [count, run] = [timesOf(repeat.count), newRun()];
    this.turns.push(0);
    const isBuilt = (!count || this.sizeOf(count) > 0) && this.buildValues(stage, run);
    this.turns.pop();
    for (const { variable } of stage.values)
      frame.slots[variable.slot] = isBuilt ? [frame.slots[variable.slot]] : undefined;
    return run.latest;
  }

  private buildValues(stage: Stage, run: Run | undefined): boolean {
    const {
      chooser,
      turns,
      bench: { frame, finder },
    } = this;
    const steps = stage.values;
    if (steps.length === 0) return true;
    const foreseen = run && this.foresee(stage, run);
    const task = {
      steps,
      frame,
      seats: run?.seats.get(stage) ?? NO_SEATS,
      rangeAt: (index: number) =>
        finder.bound(
          steps[index],
          foreseen
            ? (stage.lookAheads[index]?.(frame, foreseen) ?? foreseen[index])
            : finder.foresee(steps[index]),
        ),
      propose: (index: number, range: Range) => chooser.number(steps[index].variable, range, turns),
      onDeadEnd: chooser.onDeadEnd,
    };
    let chosen = chooseValues(task);
    for (let tries = 1; !chosen && chooser.varies && tries < ATTEMPTS; tries++)
      chosen = chooseValues(task);
    const latest = run?.latest.get(stage);
    if (!chosen && latest) chosen = chooseValues({ ...task, propose: (index) => latest[index] });
    if (chosen)
      run?.latest.set(
        stage,
        steps.map(({ variable }) => frame.slots[variable.slot] as Whole),
      );
    return chosen;
  }

  /** The ranges of a block's single values, worked out once for all the turns. */
  private foresee(stage: Stage, run: Run): readonly Range[] {
    const { finder, frame } = this.bench;
    const known = run.ranges.get(stage);
    if (known) return known;
    const ranges = stage.values.map((step) => finder.foresee(step));
    const rangeOf = (variable: Variable) =>
      ranges[stage.values.findIndex((step) => step.variable === variable)];
    run.ranges.set(stage, ranges);
    run.seats.set(
      stage,
      stage.tuples.map((tuple) => new Seats(tuple, tuple.variables.map(rangeOf), frame)),
    );
    return ranges;
  }

  private buildTable(step: Step, run: Run | undefined): boolean {
    const {
      chooser,
      turns,
      bench: { plan, frame, finder },
    } = this;
    const { variable, rules } = step;
    const [rows, cols] = sidesOf(variable).map((side) => this.sizeOf(side));
    const shape = { rows, cols };
    const range = finder.bound(step, finder.foresee(step));
    // A row without cells is still a line to print.
    if (rows < 0 || cols < 0 || !this.charge(rows * Math.max(1, cols))) return false;
    if (rows * cols > 0 && range.min > range.max) return false;
    const table = blankTable(plan.format, variable, shape);
    frame.slots[variable.slot] = table;
    if (rows * cols > 0) {
      const choose = chooser.cells(variable, shape, range, turns);
      for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
          table.set(row, col, clamp(choose(row, col), range));
        }
      }
    }
    const earlier = run?.rows.get(variable);
    if (rules.length === 0 && !earlier) return true;
    const placeFor = (value: Whole) => chooser.placeFor?.(variable, value, shape, turns);
    const draft = new Draft({
      variable,
      table,
      range,
      frame,
      hole: plan.hole,
      rules,
      placeFor,
      onDeadEnd: chooser.onDeadEnd,
    });
    if (!mendTable(draft)) return false;
    this.disturbed ||= earlier !== undefined;
    return !earlier || makeLineNew(draft, "rows", 0, earlier);
  }

  private buildRepeat(repeat: Repeat, latest?: Run["latest"]): boolean {
    const {
      chooser,
      turns,
      bench: { plan, frame, allowances },
    } = this;
    const { slots } = frame;
    const stage = plan.stages.get(repeat.body) as Stage;
    const count = timesOf(repeat.count);
    const times = count ? this.sizeOf(count) : Math.max(1, chooser.turns?.(repeat, turns) ?? 1);
    const { variables } = stage;
    const width =
      stage.values.length +
      Number(stage.blocks.length > 0 || (stage.tables.length === 0 && stage.values.length === 0));
    if (times < 0 || times > MOST_CELLS || !this.charge(times * width)) return false;
    if (chooser.varies && !this.charge(times * this.pairsPerTurn(stage))) return false;
    const spanning = plan.spanning.get(repeat) ?? [];
    const rows = spanning.flatMap((rule) =>
      rule.kind === "distinctLines" ? [[rule.variable, new Set<string>()] as const] : [],
    );
    const run = newRun(new Map(rows), latest);
    const sharing = allowances.filter(
      ({ budget }) => budget.scope.findLast((block) => block.count) === repeat,
    );
    const closing = untilOf(repeat.count);
    const lists = variables.map((): Value[] => []);
    const depth = turns.push(0) - 1;
    let done = 0;
    for (let turn = 0, failures = 0; turn < times && !this.refused; ) {
      turns[depth] = turn;
      turns.length = depth + 1;
      for (const allowance of sharing)
        allowance.openTurn(frame, times - turn - 1, chooser.share?.(times - turn) ?? 1);
      if (this.build(stage, run) && !(closing && startsWithLine(closing, repeat.body, frame))) {
        this.settleTurn(run, sharing);
        for (let at = 0; at < variables.length; at++) lists[at].push(slots[variables[at].slot]);
        [turn, done, failures] = [turn + 1, done + 1, 0];
      } else if (!chooser.varies && !count) turn++;
      else if (!chooser.varies || ++failures > 3) break;
    }
    turns.length = depth;
    for (const [at, { slot }] of variables.entries()) slots[slot] = lists[at];
    if (this.refused || (done < times && !this.endEarly(count, done))) return false;
    sortTurns(spanning, variables, frame);
    this.disturbed ||= spanning.length > 0;
    return true;
  }

  /** A rule that is tried pair by pair costs as much as a table, and so scales the case down too. */
  private pairsPerTurn({ values, tables }: Stage): number {
    const { slots } = this.bench.frame;
    return [...values, ...tables]
      .flatMap(({ pairedWith }) => pairedWith.map(({ slot }) => slots[slot]))
      .reduce(
        (sum: number, turns) => sum + (Array.isArray(turns) ? CELLS_FOR_A_PAIR * turns.length : 0),
        0,
      );
  }

  private settleTurn(run: Run, sharing: readonly Allowance[]): void {
    const { frame } = this.bench;
    for (const all of run.seats.values()) {
      for (const seats of all)
        if (frame.slots[seats.tuple.variables[0].slot] !== undefined) seats.take();
    }
    for (const allowance of sharing) allowance.spend(frame);
  }

  /** A repeat that has run out of legal turns ends there, if its count is free to follow. */
  private endEarly(count: Expr | undefined, done: number): boolean {
    if (!count) return done > 0;
    if (count.kind !== "name" || !this.bench.plan.loose.has(count.variable)) return false;
    this.bench.frame.slots[count.variable.slot] = done;
    this.disturbed = true;
    return true;
  }

  /** Takes the chooser's branch, or else the next one that can be built. */
  private buildEither({ choice, branches }: Either, run: Run | undefined): boolean {
    const { plan, frame } = this.bench;
    const stages = branches.map(({ body }) => plan.stages.get(body) as Stage);
    const range = { min: 0, max: branches.length - 1 };
    const first = Number(clamp(this.chooser.number(choice, range, this.turns), range));
    return stages.some((_, step) => {
      const taken = (first + step) % stages.length;
      for (const { variables } of stages)
        for (const { slot } of variables) frame.slots[slot] = undefined;
      frame.slots[choice.slot] = taken;
      return !this.refused && this.build(stages[taken], run);
    });
  }

  private sizeOf(size: Expr): number {
    return Number(evaluate(size, this.bench.frame));
  }

  private charge(cells: number): boolean {
    this.cells += cells;
    this.refused ||= !(this.chooser.allows?.(this.cells) ?? true) || this.cells > MOST_CELLS;
    return !this.refused;
  }
}
