import type { Case, FormatTree, Rule, Variable } from "@gridsmith/io";
import {
  analyse,
  assemble,
  firstViolation,
  InputError,
  isInfinite,
  LARGEST,
  ownCases,
  parseNotation,
  parseRules,
  tokenise,
} from "@gridsmith/io";
import type { Observed } from "../layout/match.ts";
import type { Written } from "../layout/write.ts";
import { chanceOf } from "./chance.ts";

export type BoundEnd = "least" | "most";

/** Any value serves for a name that no sample shows, as long as it can be a size. */
const UNSEEN = { least: 5n, most: 5n };
const MOST_RULES = 200;

/** The rules of the format so far. It takes only those that every sample obeys. */
export class RuleBook {
  readonly lines: Written[] = [];
  readonly #tree: FormatTree;
  readonly #samples: readonly (readonly Case[])[];
  #variables: readonly Variable[];
  #rules: readonly Rule[] = [];
  /** What the rules leave of each name's values, once it has been asked for. */
  #ranges?: ReturnType<typeof assemble>["ranges"];

  /** `numbers` are the layout's names that need bounds. */
  constructor(
    layout: readonly Written[],
    numbers: readonly string[],
    inputs: readonly string[],
    seen: Observed,
  ) {
    const bounds = numbers.map((name) => {
      const { least, most } = seen.ranges.get(name) ?? UNSEEN;
      return `${least} <= ${name} <= ${most}`;
    });
    this.#tree = parseNotation([...layout.map(({ text }) => text), ...bounds].join("\n"));
    this.#variables = this.#tree.variables;
    this.#samples = inputs.map((input) => [...ownCases({ format: this.#tree }, input)]);
  }

  /** A rule's parts, and the format with those that are new. Nothing if the notation cannot read it. */
  #parse(text: string): { rules: Rule[]; fresh: Rule[]; format: FormatTree } | undefined {
    const variables = [...this.#variables];
    try {
      const rules = parseRules(tokenise(text, 1).tokens, variables);
      const fresh = rules.filter((rule) => !this.#rules.some((known) => known.text === rule.text));
      const format = { ...this.#tree, variables, rules: [...this.#rules, ...fresh] };
      return { rules, fresh, format };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  has(text: string): boolean {
    return this.#parse(text)?.fresh.length === 0;
  }

  allows(text: string): boolean {
    const read = this.#parse(text);
    return !!read && !this.#samples.some((cases) => firstViolation(read.format, cases, read.fresh));
  }

  /** How likely the samples would be to obey these rules, if the values of these names were random. */
  chance(texts: readonly string[], about: readonly { name: string }[]): number {
    const all = texts.flatMap((text) => this.#parse(text) ?? []);
    // Values are drawn from one pool, and a number is no symbol.
    const kinds = about.map((one) => this.#tree.variables.find(({ name }) => name === one.name));
    if (new Set(kinds.map((variable) => variable?.symbols)).size > 1) return 1;
    return chanceOf(
      (testCase) => !all.some(({ format, rules }) => firstViolation(format, [testCase], rules)),
      about.map(({ name }) => name),
      this.#samples.flat(),
    );
  }

  /** Says whether the rule now holds. It does not if a sample breaks it, or if it contradicts the others. */
  add(line: Written): boolean {
    const isTaken = this.lines.length < MOST_RULES && this.allows(line.text);
    const read = isTaken ? this.#parse(line.text) : undefined;
    // What was a guess is none once a sentence has stated it.
    const guess = this.lines.findIndex(({ text, guessed }) => guessed && text === line.text);
    if (guess >= 0 && !line.guessed) this.lines[guess] = line;
    if (!read || read.fresh.length === 0) return read !== undefined;
    if (analyse(read.format).impossible) return false;
    [this.#variables, this.#rules] = [read.format.variables, read.format.rules];
    this.#ranges = undefined;
    this.lines.push(line);
    return true;
  }

  /** The bound that follows from the rules, if there is one that a number can hold. */
  bound(name: string, side: BoundEnd): bigint | undefined {
    const format = { ...this.#tree, variables: this.#variables, rules: this.#rules };
    this.#ranges ??= assemble(format, true).ranges;
    const range = this.#ranges[this.#variables.findIndex((variable) => variable.name === name)];
    const value = side === "least" ? range.min : range.max;
    return isInfinite(value) || value > LARGEST || value < -LARGEST ? undefined : BigInt(value);
  }

  /** Whether every number that a text names has both its bounds. */
  isBounded(text: string): boolean {
    const named = this.#variables.filter(({ name }) => text.match(/\w+/g)?.includes(name));
    return named.every(
      ({ name }) =>
        this.bound(name, "least") !== undefined && this.bound(name, "most") !== undefined,
    );
  }

  mentions(pattern: RegExp): boolean {
    return this.lines.some(({ text }) => pattern.test(text));
  }

  /** How many times the samples show a case. */
  get cases(): number {
    return this.#samples.flat().length;
  }
}
