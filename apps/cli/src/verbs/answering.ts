import {
  BUILD_OPTIONS,
  choiceOption,
  FORCE_OPTION,
  JSON_OPTION,
  REFERENCE_OPTIONS,
  textOption,
  WHERE_OPTION,
  wholeOption,
} from "../options.ts";
import { id, PATHS, PROBLEM, type Verb } from "./verb.ts";

export const LIST = {
  usage: "list",
  summary: "List the problems",
  options: { json: JSON_OPTION },
  examples: { "list --json": "The catalogue, for a script" },
} as const satisfies Verb;

export const SHOW = {
  usage: "show <problem>",
  summary: "Show a problem's statement, limits and samples",
  positionals: { problem: PROBLEM },
  options: {
    notation: {
      type: "boolean",
      describe: "Print its format in the notation",
    },
    validator: {
      ...choiceOption(["python", "testlib"], "Print a validator that stands alone"),
      requiresArg: true,
      conflicts: "notation",
    },
    checker: {
      ...choiceOption(["python", "testlib"], "Print a checker to add assertions to"),
      requiresArg: true,
      conflicts: ["notation", "validator"],
    },
    where: WHERE_OPTION,
    json: JSON_OPTION,
  },
  examples: {
    [`show ${id}`]: "Read the statement",
    [`show ${id} --notation`]: "Start a format file",
    "show maze.format --validator python": "A validator for a judge",
    "show . --checker python > checker.py": "From the format's output block",
  },
} as const satisfies Verb;

export const SOLVE = {
  usage: "solve <problem> [paths..]",
  summary: "Print the answers in the judge's format",
  positionals: { problem: PROBLEM, paths: PATHS },
  options: {
    "out-dir": textOption("out-dir", "Write NAME.ans here for each NAME.in"),
    force: FORCE_OPTION,
    ...REFERENCE_OPTIONS,
    ...BUILD_OPTIONS,
    json: JSON_OPTION,
  },
  examples: {
    [`solve ${id} < case.in`]: "Solve standard input",
    [`solve ${id} tests --out-dir tests`]: "Answer a whole folder",
    "solve maze.format case.in --reference brute.py": "Your own problem",
  },
} as const satisfies Verb;

export const EXPLAIN = {
  usage: "explain <problem> [file]",
  summary: "Draw how one answer comes about",
  positionals: { problem: PROBLEM, file: "The input; - or none is standard input" },
  options: {
    case: wholeOption("case", "Which case, from 1 (default: 1)", [1, 2 ** 32]),
    query: wholeOption("query", "Which of its queries, if any (default: 1)", [1, 2 ** 32]),
    format: choiceOption(["text", "svg", "json"], "What to print (default: text)"),
    ...REFERENCE_OPTIONS,
    ...BUILD_OPTIONS,
    json: { ...JSON_OPTION, conflicts: "format" },
  },
  examples: {
    [`explain ${id} case.in --case 2`]: "The second case, in the terminal",
    [`explain ${id} case.in --format svg`]: "The first, as a picture",
  },
} as const satisfies Verb;
