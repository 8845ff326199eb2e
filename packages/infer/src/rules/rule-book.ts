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

  /** The format with one more rule, unless that is unreadable, a sample breaks it, or it contradicts the others. */
  #with(text: string): FormatTree | undefined {
    const variables = [...this.#variables];
    let rules: Rule[];
    try {
      rules = parseRules(tokenise(text, 1).tokens, variables);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
    rules = rules.filter((rule) => !this.#rules.some((known) => known.text === rule.text));
    const format = { ...this.#tree, variables, rules: [...this.#rules, ...rules] };
    const isBroken = this.#samples.some((cases) => firstViolation(format, cases, rules));
    return isBroken || analyse(format).impossible ? undefined : format;
  }

  allows(text: string): boolean {
    return this.#with(text) !== undefined;
  }

  /** Says whether the rule now holds. */
  add({ text, guessed }: Written): boolean {
    const format = this.lines.length < MOST_RULES ? this.#with(text) : undefined;
    if (format && format.rules.length > this.#rules.length) {
      [this.#variables, this.#rules] = [format.variables, format.rules];
      this.lines.push({ text, guessed });
    }
    return format !== undefined;
  }

  /** The bound that follows from the rules, if there is one that a number can hold. */
  bound(name: string, side: BoundEnd): bigint | undefined {
    const { ranges } = assemble(
      { ...this.#tree, variables: this.#variables, rules: this.#rules },
      true,
    );
    const range = ranges[this.#variables.findIndex((variable) => variable.name === name)];
    const value = side === "least" ? range.min : range.max;
    return isInfinite(value) || value > LARGEST || value < -LARGEST ? undefined : BigInt(value);
  }

  mentions(pattern: RegExp): boolean {
    return this.lines.some(({ text }) => pattern.test(text));
  }

  /** How many times the samples show a case. */
  get cases(): number {
    return this.#samples.flat().length;
  }
}
