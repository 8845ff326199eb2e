import type { Block, Expr, Fact, Variable } from "../format/index.ts";
import {
  apply,
  bareName,
  cellsIn,
  constant,
  isCounted,
  named,
  show,
  termsOf,
  variableOf,
} from "../format/index.ts";
import { add, greatest, least, type Range, subtract, type Whole } from "../whole.ts";
import { ANY, absolute, aroundZero, ON_RANGES } from "./intervals.ts";

/** One term. Equal terms share a node, so that what is learnt of `n*m` in one rule serves all. */
interface Node {
  readonly id: number;
  readonly expr: Expr;
  readonly operands: readonly Node[];
  readonly guards: readonly Guard[];
}

/** What decides whether a term has any value: a count or a size, which may be 0, or a branch. */
type Guard = Node | Block;

interface Link {
  readonly fact: Fact;
  readonly left: Node;
  readonly right: Node;
  readonly guards: readonly Guard[];
}

/** A bound may take a round to pass each name of a chain. Products and the like get these too. */
const SPARE_ROUNDS = 200;

/** What is known of every term, by the id of its node. */
export type Ranges = Range[];

/** Lets bounds flow through facts, in both directions, until nothing more follows. */
export class Narrowing {
  private readonly nodes = new Map<string, Node>();
  private readonly byExpr = new WeakMap<Expr, Node>();
  private readonly links: Link[];
  private readonly bySlot: Node[];
  private ranges: Ranges = [];
  /** A fact that may never apply says nothing of a term that has a value even then. */
  private absent: readonly Guard[] = [];
  private changed = false;
  private emptied = false;

  /** With `alwaysApplying`, every block is taken to have a turn and every table a cell. */
  constructor(variables: readonly Variable[], facts: readonly Fact[], alwaysApplying = false) {
    this.bySlot = variables.map((variable) => this.nodeOf(named(variable)));
    this.links = facts.map((fact) => ({
      fact,
      left: this.nodeOf(fact.left),
      right: this.nodeOf(fact.right),
      guards: alwaysApplying
        ? []
        : [fact.left, fact.right].flatMap((side) => this.nodeOf(side).guards),
    }));
  }

  rangeOf(ranges: Ranges, variable: Variable): Range {
    return ranges[this.bySlot[variable.slot].id] ?? ANY;
  }

  rangeOfTerm(ranges: Ranges, expr: Expr): Range {
    this.ranges = ranges.slice();
    return this.upwards(this.nodeOf(expr));
  }

  /** The same ranges, with one name's narrowed to `range`. */
  assume(ranges: Ranges, variable: Variable, range: Range): void {
    ranges[this.bySlot[variable.slot].id] = range;
  }

  /**
   * Narrows `ranges` in place, for at most `rounds` passes over the facts. Gives the fact that
   * cannot hold, if one shows. If `exacting`, so is one that could hold only by never applying,
   * and one that goes round in a circle. Running out of rounds shows nothing.
   */
  narrow(
    ranges: Ranges,
    rounds: number = SPARE_ROUNDS + this.bySlot.length,
    exacting = false,
  ): Fact | undefined {
    this.ranges = ranges;
    for (let round = 0; round < rounds; round++) {
      let isRestless = false;
      for (const link of this.links) {
        this.changed = false;
        this.emptied = false;
        this.revise(link);
        if (this.emptied && (exacting || this.absent.length === 0)) return link.fact;
        isRestless ||= this.changed;
      }
      if (!isRestless) return undefined;
    }
    return exacting ? this.circular() : undefined;
  }

  /** A fact that puts a term below itself, by way of others, as in `a < b <= a`. */
  private circular(): Fact | undefined {
    const above: Node[][] = [...this.nodes].map(() => []);
    for (const { fact, left, right } of this.links) {
      if (/^[<=]/.test(fact.sign)) above[left.id].push(right);
      if (/^[>=]/.test(fact.sign)) above[right.id].push(left);
    }
    return this.links.find(({ fact: { sign }, left, right }) => {
      const reached = new Set(sign === "<" ? [right] : sign === ">" ? [left] : []);
      for (const { id } of reached) for (const node of above[id]) reached.add(node);
      return reached.has(left) && reached.has(right);
    })?.fact;
  }

  private revise({ fact: { sign }, left, right, guards }: Link): void {
    this.absent = guards.filter((guard) => !("id" in guard) || this.upwards(guard).min < 1);
    const [a, b] = [this.upwards(left), this.upwards(right)];
    const gap = sign === "<" || sign === ">" ? 1 : 0;
    const below = ({ max }: Range) => ({ min: -Infinity, max: subtract(max, gap) });
    const above = ({ min }: Range) => ({ min: add(min, gap), max: Infinity });
    const [forLeft, forRight] =
      sign === "="
        ? [b, a]
        : sign === "!="
          ? [without(a, b), without(b, a)]
          : sign[0] === "<"
            ? [below(b), above(a)]
            : [above(b), below(a)];
    this.downwards(left, forLeft);
    this.downwards(right, forRight);
  }

  private upwards(node: Node): Range {
    const { expr, operands } = node;
    const [a, b] = operands.map((operand) => this.upwards(operand));
    if (expr.kind === "number") return { min: expr.value, max: expr.value };
    if (expr.kind === "apply") return this.meet(node, ON_RANGES[expr.operator].result(a, b));
    if (expr.kind === "abs") return this.meet(node, absolute(a));
    if (expr.kind === "count") return this.meet(node, { min: 0, max: a.max });
    const symbols = bareName(expr)?.symbols;
    if (symbols) return this.meet(node, { min: 0, max: symbols.length - 1 });
    if (expr.kind === "total" && expr.region.part !== "whole") return this.meet(node, ANY);
    return this.meet(node, a ?? ANY);
  }

  private downwards(node: Node, wanted: Range): void {
    const { expr, operands } = node;
    if (expr.kind === "number") {
      this.emptied ||= expr.value < wanted.min || expr.value > wanted.max;
      return;
    }
    if (!this.absent.every((guard) => node.guards.includes(guard))) return;
    const range = this.meet(node, wanted);
    if (this.emptied) return;
    const [a, b] = operands;
    if (expr.kind === "abs") this.downwards(a, aroundZero(range.max));
    else if (expr.kind === "count") this.downwards(a, { min: range.min, max: Infinity });
    else if (expr.kind === "apply") {
      const operation = ON_RANGES[expr.operator];
      const [forA, forB] = operation.operands(range, this.known(a), this.known(b));
      this.downwards(a, forA);
      this.downwards(b, forB);
    } else if (expr.kind === "total" && expr.region.part === "whole") this.boundByTotal(a, range);
  }

  /** Of elements that are not negative, none is above their total, nor are too many positive. */
  private boundByTotal({ operands: [cells, element] }: Node, total: Range): void {
    const each = this.known(element);
    if (each.min < 0) return;
    this.downwards(element, { min: 0, max: total.max });
    const { min, max } = ON_RANGES["*"].operands(total, ANY, each)[0];
    this.downwards(cells, { min, max: each.min > 0 ? max : Infinity });
  }

  private known({ id, expr }: Node): Range {
    return expr.kind === "number" ? { min: expr.value, max: expr.value } : (this.ranges[id] ?? ANY);
  }

  private meet({ id }: Node, { min, max }: Range): Range {
    const old = this.ranges[id] ?? ANY;
    if (min <= old.min && max >= old.max) return old;
    const range = { min: greatest(min, old.min), max: least(max, old.max) };
    if (range.min > range.max || beyondReason(range)) {
      this.emptied ||= range.min > range.max;
      return old;
    }
    this.changed = true;
    this.ranges[id] = range;
    return range;
  }

  private guardsOf(expr: Expr): Guard[] {
    const guards = termsOf(expr).flatMap((term) => {
      const { scope = [], shape = [] } = variableOf(term) ?? {};
      const blocks = scope.flatMap((block): Guard[] => {
        if (!block.count) return [block];
        return isCounted(block.count) ? [this.nodeOf(block.count.times)] : [];
      });
      return term.kind === "each" ? [...blocks, ...shape.map((size) => this.nodeOf(size))] : blocks;
    });
    return [...new Set(guards)];
  }

  private nodeOf(expr: Expr): Node {
    // As a product, each factor would be taken to vary alone.
    if (expr.kind === "apply" && expr.operator === "*" && show(expr.a) === show(expr.b)) {
      return this.nodeOf(apply("^", expr.a, constant(2)));
    }
    let node = this.byExpr.get(expr);
    if (node) return node;
    const key = expr.kind + show(expr);
    node = this.nodes.get(key);
    if (!node) {
      const operands = flowingOperands(expr).map((operand) => this.nodeOf(operand));
      const guards = this.guardsOf(expr);
      node = { id: this.nodes.size, expr, operands, guards };
      this.nodes.set(key, node);
    }
    this.byExpr.set(expr, node);
    return node;
  }
}

/** What a term's range follows from. */
function flowingOperands(expr: Expr): Expr[] {
  if (expr.kind === "apply") return [expr.a, expr.b];
  if (expr.kind === "abs") return [expr.of];
  if (expr.kind === "cell") return [elementOf(expr.variable)];
  if (!("region" in expr) || bareName(expr)) return [];
  const { variable } = expr.region;
  if (expr.kind === "total") return [apply("*", cellsIn(variable), elementOf(variable))];
  return [expr.kind === "count" ? cellsIn(variable) : elementOf(variable)];
}

const elementOf = (table: Variable) => named(table.turnsOf ?? table);

/** `range` less the one value of `other`, if that is at an end. */
function without(range: Range, other: Range): Range {
  if (other.min !== other.max) return ANY;
  const inwards = (end: Whole, step: number) => (end === other.min ? add(end, step) : end);
  return { min: inwards(range.min, 1), max: inwards(range.max, -1) };
}

const FARTHEST = 2 ** 600;

/** Rules such as `n*n < n` square a bound in every round. */
function beyondReason({ min, max }: Range): boolean {
  return min > FARTHEST || max < -FARTHEST;
}
