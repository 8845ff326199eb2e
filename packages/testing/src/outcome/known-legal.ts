import {
  analyse,
  type Case,
  decimalText,
  eachLeaf,
  type FormatTree,
  firstViolation,
  greatest,
  least,
  showWord,
  type Variable,
  variablesIn,
  type Whole,
  withRules,
} from "@gridsmith/io";
import type { OpenLines } from "./decide.ts";

/** A guessed line, and the rules that keep to the part of it that the samples bear out. */
interface Guess {
  readonly text: string;
  /** Undefined if they bear out none of it. */
  readonly rules?: readonly string[];
}

/**
 * Tells whether an input that meets the format is known to be legal. An open promise leaves every
 * input in doubt. A guess does so only for values that no sample has on both sides of it.
 */
export class KnownLegal {
  private readonly format: FormatTree;
  private readonly guesses: readonly (Guess & { narrowed?: FormatTree })[];

  /** `known` are the inputs that are legal on the judge's or the user's word. */
  constructor(format: FormatTree, known: readonly { readonly cases: readonly Case[] }[]) {
    const samples = known.map(({ cases }) => cases).filter(({ length }) => length > 0);
    this.format = format;
    this.guesses = guessesOf(format, samples).map((guess) => ({
      ...guess,
      narrowed: guess.rules && withRules(format, guess.rules),
    }));
  }

  /** Undefined if the input is known to be legal. An asserted promise needs the reference's answer. */
  openLines(cases: readonly Case[], wasAnswered: boolean): OpenLines | undefined {
    const { unstated, asserted } = this.format.doubts;
    const open = {
      unstated: wasAnswered ? unstated : [...unstated, ...asserted],
      guessed: this.guesses
        .filter(({ narrowed }) => !narrowed || firstViolation(narrowed, cases))
        .map(({ text }) => text),
    };
    return open.unstated.length + open.guessed.length > 0 ? open : undefined;
  }

  /** The format without what lies beyond the samples, if that leaves no input in doubt. */
  safeFormat(): FormatTree | undefined {
    const { format, guesses } = this;
    if (format.doubts.unstated.length > 0 || guesses.some(({ rules }) => !rules)) return undefined;
    const narrowed = withRules(format, [...new Set(guesses.flatMap(({ rules }) => rules ?? []))]);
    return { ...narrowed, doubts: { ...format.doubts, guessed: [] } };
  }
}

/** The rules that are no guess. */
export function statedRules({ rules, guessedLines = [] }: FormatTree): FormatTree["rules"] {
  return rules.filter(({ origin }) => !guessedLines.includes(origin.line));
}

function guessesOf(format: FormatTree, samples: readonly (readonly Case[])[]): Guess[] {
  const { guessedLines: lines = [], doubts, rules, variables } = format;
  if (doubts.guessed.length === 0) return [];
  const stated = analyse({ ...format, rules: statedRules(format) });

  /** Only an end of the range that the stated rules do not give is a guess. */
  function withinSamples(variable: Variable): string[] | undefined {
    const { name, slot, symbols, implicit } = variable;
    if (symbols || (implicit && implicit !== "size")) return [];
    const sure = stated.narrowing.rangeOf(stated.ranges, variable);
    const { min, max } = format.ranges[slot];
    // One case is legal wherever more are.
    const isLowGuessed = sure.min < min && variable !== format.counter;
    if (!isLowGuessed && sure.max <= max) return [];
    const seen = [...valuesOf(format, variable, samples)];
    if (seen.length === 0) return undefined;
    const [low, high] = [least, greatest].map((pick) =>
      decimalText(
        seen.reduce((a, b) => pick(a, b)),
        variable.decimals,
      ),
    );
    return [
      ...(isLowGuessed ? [`${name} >= ${low}`] : []),
      ...(sure.max > max ? [`${name} <= ${high}`] : []),
    ];
  }

  /** Where two numbers are equal in every sample, the layout may have taken one for the other. */
  function twinsOf(size: Variable): string[] {
    const cases = samples.flat();
    const isTwin = (other: Variable) =>
      other !== size &&
      !other.symbols &&
      cases.every((each) => each[size.name] !== undefined && each[other.name] === each[size.name]);
    return variables.filter(isTwin).map((other) => `${size.name} = ${other.name}`);
  }

  function amongSamples(variable: Variable): string[] | undefined {
    const seen = valuesOf(format, variable, samples);
    if (seen.size === 0) return undefined;
    const unseen = [...(variable.symbols ?? "")].filter((_, value) => !seen.has(value));
    return unseen.map((symbol) => `${variable.name} != ${showWord(symbol)}`);
  }

  return doubts.guessed.map((text, at) => {
    const isOnLine = ({ origin }: { origin: { line: number } }) => origin.line === lines[at];
    const named = rules.filter(isOnLine).flatMap((rule) => rule.variables);
    const bounded = new Set(named.map((name) => name.turnsOf ?? name));
    const spelt = variables.filter((variable) => isOnLine(variable) && variable.symbols);
    const sizes = spelt.flatMap(({ shape }) => shape.flatMap((size) => variablesIn(size)));
    const parts = [
      ...[...bounded].map(withinSamples),
      ...spelt.map(amongSamples),
      ...sizes.map(twinsOf),
    ];
    // With no parts it is the layout itself that was guessed.
    const isBorneOut = parts.length > 0 && parts.every((part) => part !== undefined);
    return { text, rules: isBorneOut ? parts.flat() : undefined };
  });
}

function valuesOf(
  format: FormatTree,
  variable: Variable,
  samples: readonly (readonly Case[])[],
): Set<Whole> {
  if (variable === format.counter) return new Set(samples.map(({ length }) => length));
  const values = new Set<Whole>();
  for (const testCase of samples.flat()) {
    eachLeaf(testCase[variable.name], (leaf) => {
      if (typeof leaf !== "object") return void values.add(leaf);
      for (let row = 0; row < leaf.rows; row++) {
        for (let col = 0; col < leaf.cols; col++) values.add(leaf.get(row, col));
      }
    });
  }
  return values;
}
