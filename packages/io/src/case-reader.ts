import { NoValue } from "./format/evaluate.ts";
import type { Line, Variable } from "./format/tree.ts";
import { type Case, cloneCase, type InputRules } from "./format/values.ts";
import { CaseTooLargeError, InputError } from "./input-error.ts";
import { LINES } from "./layout/index.ts";
import { type Follows, openFraming } from "./read/framing.ts";
import { openingNumber, skipPreamble } from "./read/preamble.ts";
import { type LineReader, MAX_CELLS, Reading } from "./read/reading.ts";
import { Scanner } from "./read/scanner.ts";
import type { Input } from "./read/source.ts";
import { RuleChecker, type Violation } from "./rules/checker.ts";
import { grouped } from "./words.ts";

export interface ReadOptions {
  /** Accept only what a judge's validator would: exact whitespace, and the upper bounds. */
  readonly strict?: boolean;
  /** Hears of what was forgiven but may be a mistake, such as a heading above the data. */
  readonly onWarning?: (message: string) => void;
}

export interface ReaderOptions extends ReadOptions {
  /** By default strict reading enforces all the rules, and lenient reading all but the limits. */
  readonly rules?: "all" | "none";
}

/** The one reader of contest input. It streams, and holds one case at a time. */
export class CaseReader<C extends Case = Case> {
  /** Cases read so far. */
  count = 0;
  /** The line on which the latest case starts. */
  line = 0;
  /** A case with more cells is refused at its header. */
  maxCells: number = MAX_CELLS;
  /**
   * Nothing separates the cases, so a lost or doubled row shifts all the later ones, and shows only
   * at the end of the input, as a `LostRowError`.
   */
  readonly mayBeOutOfStep: boolean;
  private readonly reading: Reading;
  private readonly rules: InputRules<C>;
  private readonly hasOwnRules: boolean;
  private readonly checker = new RuleChecker();
  private readonly readHead: LineReader;
  private readonly readBody: LineReader;
  private readonly held: readonly Variable[];
  private readonly values: Case = {};
  /** A case may take up no text at all, and would then come for ever. */
  private readonly mayStall: boolean;
  private caseFollows: Follows | undefined;

  constructor(rules: InputRules<C>, input: Input, options: ReaderOptions = {}) {
    const { format } = rules;
    const { strict = false, onWarning = () => {} } = options;
    const enforced = format.rules.filter(({ limit }) =>
      options.rules ? options.rules === "all" : strict || !limit,
    );
    this.reading = new Reading(format, new Scanner(input, strict), enforced, onWarning);
    this.mayBeOutOfStep = this.reading.headerless !== undefined;
    // A case that breaks a rule has no answer, so its size cannot be asked for either.
    this.rules = options.rules === "none" ? { format } : rules;
    this.hasOwnRules = Boolean(this.rules.rule || this.rules.answerCells);
    this.readHead = this.checking(format.head, false);
    this.readBody = this.checking(format.body, true);
    this.held = format.variables.filter(
      (variable) => variable !== format.counter && variable.implicit !== "index",
    );
    this.mayStall = format.cases !== undefined && !openingNumber(format.body) && !strict;
  }

  /** The next case, or undefined at the end. The following call overwrites it, grids and all. */
  next(): C | undefined {
    try {
      return this.readCase();
    } catch (error) {
      const { scanner } = this.reading;
      // Callers tell the special kinds of mistake by their class, so those stay as they are.
      if (error instanceof InputError && error.constructor === InputError)
        throw scanner.traceBack(error);
      if (!(error instanceof NoValue)) throw error;
      return scanner.fail("sizes and bounds that can be worked out", error.why);
    }
  }

  private readCase(): C | undefined {
    const { reading, held, values } = this;
    const { scanner, frame } = reading;
    reading.maxCells = this.maxCells;
    this.caseFollows ??= this.open();
    scanner.caseNumber = this.count + 1;
    if (!this.caseFollows(this.count)) return this.finish();

    this.line = scanner.line;
    reading.cells = 0;
    if (frame.tallies.size > 0) frame.tallies.clear();
    const before = scanner.passed();
    this.readBody();
    if (this.mayStall && scanner.passed() === before) scanner.fail("a case");
    for (let at = 0; at < held.length; at++) values[held[at].name] = frame.slots[held[at].slot];
    if (this.hasOwnRules) this.applyOwnRules(values as C);
    this.count++;
    // A row too many would change a lone case, so look before anyone answers it.
    if (reading.format.cases === undefined && !this.caseFollows(this.count)) this.finish();
    return values as C;
  }

  private open(): Follows {
    const { scanner, format, warn } = this.reading;
    skipPreamble(scanner, format, warn);
    return openFraming(this.reading, this.readHead);
  }

  private finish(): undefined {
    this.caseFollows = () => false;
    const violation = this.checker.finish();
    if (!violation) return undefined;
    this.reading.scanner.caseNumber = 0;
    return this.refuse(violation);
  }

  /** Reads lines, and checks each rule as soon as the last of its names has been read. */
  private checking(lines: readonly Line[], isCase: boolean): LineReader {
    const { reading, checker } = this;
    const { frame, marks, laterRules } = reading;
    const steps = lines.flatMap((line): LineReader[] => {
      const read = LINES.reader([line], reading);
      if (laterRules.size === 0) return [read];
      const names = LINES.reads([line]);
      const isLast = isCase && line === lines.at(-1);
      const due = [...laterRules].filter(({ variables }) => {
        const last = variables.at(-1);
        return last ? names.includes(last.turnsOf ?? last) : isLast;
      });
      if (due.length === 0) return [read];
      return [
        read,
        () => {
          for (const rule of due) {
            const violation = checker.check(rule, frame);
            if (violation) this.refuse(violation);
          }
        },
      ];
    });
    const names = laterRules.size > 0 ? LINES.reads(lines) : [];
    const traced = [...laterRules]
      .flatMap(({ variables }) => variables.map((name) => name.turnsOf ?? name))
      .filter((variable) => variable.scope.length > 0 && names.includes(variable));
    if (traced.length > 0) {
      steps.unshift(() => {
        for (const { slot } of traced) marks[slot].history = [];
      });
    }
    if (steps.length === 1) return steps[0];
    return () => {
      for (let at = 0; at < steps.length; at++) steps[at]();
    };
  }

  private refuse({ reason, variable, turns, cell, isUntried }: Violation): never {
    const { marks, frame, scanner } = this.reading;
    const place =
      variable && marks[variable.slot].placeOf(variable, frame.slots[variable.slot], turns, cell);
    const Refusal = isUntried ? CaseTooLargeError : InputError;
    throw new Refusal({ ...scanner.place(), ...(place?.line ? place : {}) }, reason);
  }

  private applyOwnRules(testCase: C): void {
    const { reading, held, rules } = this;
    const broken = rules.rule?.(testCase);
    if (broken) {
      const { name, expected, found = testCase[name] } = broken;
      const place = reading.placeOf(held.find((variable) => variable.name === name));
      throw new InputError(
        place,
        `expected ${expected}${typeof found === "object" ? "" : `, found ${found}`}`,
      );
    }
    const cells = rules.answerCells?.(testCase) ?? 0;
    if (cells > this.maxCells)
      reading.refuseSize(held[0], `an answer of ${grouped(BigInt(cells))} cells`);
  }
}

/** Every case that `rules` finds in `input`, each the caller's to keep. */
export function* ownCases<C extends Case>(
  rules: InputRules<C>,
  input: Input,
  options?: ReaderOptions,
): Generator<C, undefined> {
  const reader = new CaseReader(rules, input, options);
  for (let next = reader.next(); next; next = reader.next()) yield cloneCase(next);
}
