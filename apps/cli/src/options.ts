import type { Argv, Options } from "yargs";
import { UsageError } from "./system/errors.ts";

export interface JsonArgs {
  readonly json?: boolean;
}

export interface ForceArgs {
  readonly force?: boolean;
}

export type Protocol = "testlib" | "kattis";

/** How source files are built. */
export interface BuildArgs {
  readonly cflags?: string;
  readonly python?: string;
}

export interface ComparisonArgs {
  readonly strict?: boolean;
  readonly letterCase?: "exact" | "any";
  readonly tolerance?: number;
}

export interface LimitArgs {
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly outputLimit?: number;
  readonly sanitize?: boolean;
}

export interface JudgeArgs extends BuildArgs, ComparisonArgs {
  readonly problem: string;
  readonly seed?: number;
  readonly where?: string[];
  readonly protocol?: Protocol;
  readonly reference?: string;
  readonly checker?: string;
  readonly validator?: string;
  readonly referenceTimeLimit?: number;
}

export interface ProgramArgs extends JudgeArgs, LimitArgs, JsonArgs {
  readonly "--"?: string[];
}

/** As with most programs, an option that is given twice takes its last value. */
export const last = <T>(value: T | T[]): T =>
  Array.isArray(value) ? value[value.length - 1] : value;

export function textOption(name: string, describe: string): Options {
  return {
    type: "string",
    describe,
    requiresArg: true,
    coerce(given: string | string[]) {
      if (last(given) === "") throw new UsageError(`--${name} needs a value`);
      return last(given);
    },
  };
}

interface NumberRule {
  readonly whole?: boolean;
  readonly min: number;
  readonly max: number;
}

/** Parsed from text, since yargs would read a mistyped number as NaN and lose what was typed. */
export function numberOption(name: string, describe: string, rule: NumberRule): Options {
  const { whole, min, max } = rule;
  return {
    string: true,
    // Only the help takes notice of this.
    number: true,
    describe,
    requiresArg: true,
    coerce(given: string | string[]) {
      const text = last(given);
      const value = text.trim() === "" ? Number.NaN : Number(text);
      if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
      const kind = whole ? "a whole number" : "a number";
      throw new UsageError(`--${name} takes ${kind} from ${min} to ${max}, not "${text}"`);
    },
  };
}

export function secondsOption(name: string, describe: string): Options {
  return numberOption(name, describe, { min: 0.001, max: 86_400 });
}

export const JSON_OPTION: Options = { type: "boolean", describe: "Print the result as JSON" };

export const FORCE_OPTION: Options = {
  type: "boolean",
  describe: "Replace even files that gridsmith did not write, or that have changed since",
};

export const PROTOCOL_OPTION: Options = {
  choices: ["testlib", "kattis"],
  default: "testlib",
  describe: "Whose arguments and exit codes to follow",
  coerce: last,
};

export const WHERE_OPTION: Options = {
  type: "string",
  requiresArg: true,
  describe: 'One more rule for the inputs, as in "n <= 8"; may be repeated',
  coerce: (given: string | string[]) => [given].flat(),
};

export const GENERATOR_OPTION: Options = textOption(
  "generator",
  "Your own generator, which gets a seed as its argument",
);

export const VALIDATOR_OPTION: Options = textOption(
  "validator",
  "Exits 0 or 42 if the input that it reads is legal",
);

export const CHECKER_OPTION: Options = textOption(
  "checker",
  "A testlib checker or a Kattis output validator, for many right answers",
);

/** The flags of `BuildArgs`. */
export const BUILD_OPTIONS: Record<string, Options> = {
  cflags: textOption("cflags", "More flags for the C or C++ compiler"),
  python: textOption("python", "What runs .py files, such as pypy3 (default: python3)"),
};

export const REFERENCE_OPTIONS: Record<string, Options> = {
  reference: textOption("reference", "A trusted solution: a command or a source file"),
  "reference-time-limit": secondsOption(
    "reference-time-limit",
    "Seconds for the reference, the checker or the validator (default: 10)",
  ),
};

/** The flags of `ComparisonArgs`. */
export const COMPARISON_OPTIONS: Record<string, Options> = {
  strict: { type: "boolean", describe: "Make stray whitespace in the output a format error" },
  "letter-case": {
    choices: ["exact", "any"],
    describe: "Whether YES and Yes are different answers",
    requiresArg: true,
    coerce: last,
  },
  tolerance: numberOption("tolerance", "How far numbers may be off, absolutely or relatively", {
    min: 0,
    max: 1,
  }),
};

/** The flags of `LimitArgs`. */
export const LIMIT_OPTIONS: Record<string, Options> = {
  "time-limit": secondsOption(
    "time-limit",
    "Seconds of processor time for one run (default: the problem's, or 2)",
  ),
  "memory-limit": numberOption(
    "memory-limit",
    "MiB for one run (default: the problem's, or 1024)",
    {
      min: 1,
      max: 2 ** 20,
    },
  ),
  "output-limit": numberOption("output-limit", "MiB of output (default: 8, plus twice the input)", {
    min: 0.001,
    max: 500,
  }),
  sanitize: { type: "boolean", describe: "Catch memory errors and overflows in C and C++" },
};

export function withProblem(cli: Argv, orUsersOwn = false): Argv {
  const describe = `An id or an alias from "list"${orUsersOwn ? ", a format file or a folder" : ""}`;
  return cli.positional("problem", { type: "string", describe });
}

export function withGenerating(cli: Argv): Argv {
  return withProblem(cli, true).options({
    seed: numberOption("seed", "Decides the inputs (default: 1)", {
      whole: true,
      min: 0,
      max: 2 ** 32 - 1,
    }),
    where: WHERE_OPTION,
    ...REFERENCE_OPTIONS,
    validator: VALIDATOR_OPTION,
    ...BUILD_OPTIONS,
    json: JSON_OPTION,
  });
}

/** All that it takes to run programs and judge them. */
export function withJudging(cli: Argv): Argv {
  return withGenerating(cli).options({
    checker: CHECKER_OPTION,
    protocol: { ...PROTOCOL_OPTION, default: undefined, describe: "How to call the checker" },
    ...LIMIT_OPTIONS,
    ...COMPARISON_OPTIONS,
  });
}

export function withProgram(cli: Argv): Argv {
  return withJudging(cli).epilogue(
    "After -- comes a command, run without a shell, or one source file (.cpp .c .py .js .java .kt .rs .go). It runs with all your rights: this is no sandbox.",
  );
}
