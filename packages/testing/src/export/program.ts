import {
  type Block,
  type Expr,
  type FormatTree,
  type Line,
  type Rule,
  repeatOf,
  type Variable,
} from "@gridsmith/io";
import { type ReadingBounds, readingBounds } from "./bounds.ts";
import { Expressions } from "./expressions.ts";
import { type Code, call, identifier, literal, type Spelling } from "./language.ts";

/** After the line that reads a name, before a block, at the start of its lines, or at an end of the file. */
type Place = Variable | Block | readonly Line[] | "start" | "end";

/** A validator that is being written. It reads from top to bottom, so each check has its place. */
export class ValidatorProgram {
  readonly format: FormatTree;
  readonly language: Spelling;
  readonly expressions: Expressions;
  /** The cases, as a block around every name that is not shared. */
  readonly cases: Block;
  /** The subtask whose rules are being written, if any. */
  subtask: string | undefined;
  private readonly after = new Map<Block, Code>();
  private readonly lists = new Set<string>();
  private readonly waiting = new Map<Place, Code>();
  private readonly bounds = new Map<Variable, ReadingBounds>();
  private names = 0;

  constructor(format: FormatTree, language: Spelling) {
    this.format = format;
    this.language = language;
    this.expressions = new Expressions(language);
    this.cases = { body: format.body as Line[], count: format.cases };
    for (const variable of format.variables.filter(
      ({ symbols, implicit }) => !symbols && !implicit,
    )) {
      this.bounds.set(variable, readingBounds(format, variable));
      this.expressions.bound(variable, this.boundsOf(variable));
    }
  }

  /** The least and the greatest value that a number is read with. */
  boundsOf(variable: Variable): readonly Expr[] {
    return this.bounds.get(variable)?.ends ?? [];
  }

  isCheckedOnReading(rule: Rule): boolean {
    return rule.variables.some((variable) => this.bounds.get(variable)?.covered.includes(rule));
  }

  codeAt(place: Place): Code {
    return this.waiting.get(place) ?? [];
  }

  add(place: Place, code: Code): void {
    this.waiting.set(place, [...this.codeAt(place), ...code]);
  }

  /** What follows the last turn of a repeat. */
  codeAfter(repeat: Block): Code {
    return this.after.get(repeat) ?? [];
  }

  addAfter(repeat: Block, code: Code): void {
    this.after.set(repeat, [...this.codeAfter(repeat), ...code]);
  }

  /** A subtask's checks may be too slow for other inputs, or have no value there. */
  guarded(code: Code): Code {
    const { subtask, language } = this;
    return subtask === undefined ? code : language.when(`group == ${literal(subtask)}`, code);
  }

  freshName(stem: string): string {
    return `${stem}${++this.names}`;
  }

  /**
   * Runs `code` once for each way to give all the names a value, when the last of them is read.
   * Names of a block that has ended by then are kept in a list, turn by turn.
   */
  whenRead(variables: readonly Variable[], code: Code): void {
    for (const name of variables) if (name.turnsOf) this.gather(identifier(name), name.turnsOf);
    const last = variables.at(-1);
    const open = last ? this.blocksAround(last) : [];
    const endedBlock = (variable: Variable) =>
      this.blocksAround(variable).find((block) => !open.includes(block));
    let whole = code;
    for (const block of new Set(variables.flatMap((variable) => endedBlock(variable) ?? []))) {
      const kept = variables.filter((variable) => endedBlock(variable) === block);
      const [list, names] = [this.freshName("turns"), kept.map(identifier)];
      this.add(block, [this.language.declareList(list, kept)]);
      this.whenRead(kept, [this.language.append(list, names)]);
      whole = this.language.eachEntry(names, list, whole);
    }
    if (last?.turnsOf) this.addAfter(repeatOf(last.turnsOf) as Block, this.guarded(whole));
    else this.add(last ?? "start", this.guarded(whole));
  }

  private gather(list: string, name: Variable): void {
    const { language, lists } = this;
    if (lists.has(list)) return;
    lists.add(list);
    this.add(repeatOf(name) as Block, [language.declare(list, call("no_turns"))]);
    this.add(name, [language.statement(call("add_turn", list, identifier(name)))]);
  }

  private blocksAround({ scope, shared }: Variable): readonly Block[] {
    return this.format.cases && !shared ? [this.cases, ...scope] : scope;
  }
}
