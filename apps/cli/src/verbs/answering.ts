import {
  BUILD_OPTIONS,
  FORCE_OPTION,
  JSON_OPTION,
  last,
  numberOption,
  REFERENCE_OPTIONS,
  textOption,
  WHERE_OPTION,
  withProblem,
} from "../options.ts";
import { id, PATHS, type Verb } from "./verb.ts";

export const ANSWERING: readonly Verb[] = [
  {
    usage: "list",
    summary: "List the problems",
    options: (cli) => cli.option("json", JSON_OPTION),
    examples: { "list --json": "The catalogue, for a script" },
    load: () => import("../commands/list.ts"),
  },
  {
    usage: "show <problem>",
    summary: "Show a problem's statement, limits and samples",
    options: (cli) =>
      withProblem(cli, true).options({
        notation: {
          type: "boolean",
          describe: "Print its format in the notation",
        },
        validator: {
          choices: ["python", "testlib"],
          describe: "Print a validator that stands alone",
          requiresArg: true,
          conflicts: "notation",
          coerce: last,
        },
        where: WHERE_OPTION,
        json: JSON_OPTION,
      }),
    examples: {
      [`show ${id}`]: "Read the statement",
      [`show ${id} --notation`]: "Start a format file",
      "show maze.format --validator python": "A validator for a judge",
    },
    load: () => import("../commands/show.ts"),
  },
  {
    usage: "solve <problem> [paths..]",
    summary: "Print the answers in the judge's format",
    options: (cli) =>
      withProblem(cli, true)
        .positional("paths", PATHS)
        .options({
          "out-dir": textOption("out-dir", "Write NAME.ans here for each NAME.in"),
          force: FORCE_OPTION,
          ...REFERENCE_OPTIONS,
          ...BUILD_OPTIONS,
          json: JSON_OPTION,
        }),
    examples: {
      [`solve ${id} < case.in`]: "Solve standard input",
      [`solve ${id} tests --out-dir tests`]: "Answer a whole folder",
      "solve maze.format case.in --reference brute.py": "Your own problem",
    },
    load: () => import("../commands/solve.ts"),
  },
  {
    usage: "explain <problem> [file]",
    summary: "Draw how one answer comes about",
    options: (cli) =>
      withProblem(cli, true)
        .positional("file", { type: "string", describe: "The input; - or none is standard input" })
        .options({
          case: numberOption("case", "Which case, from 1 (default: 1)", {
            whole: true,
            min: 1,
            max: 2 ** 32,
          }),
          query: numberOption("query", "Which of its queries, if any (default: 1)", {
            whole: true,
            min: 1,
            max: 2 ** 32,
          }),
          format: {
            choices: ["text", "svg", "json"],
            describe: "What to print (default: text)",
            coerce: last,
          },
          ...REFERENCE_OPTIONS,
          ...BUILD_OPTIONS,
          json: { ...JSON_OPTION, conflicts: "format" },
        }),
    examples: {
      [`explain ${id} case.in --case 2`]: "The second case, in the terminal",
      [`explain ${id} case.in --format svg`]: "The first, as a picture",
    },
    load: () => import("../commands/explain.ts"),
  },
];
