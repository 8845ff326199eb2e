import type { Options } from "yargs";
import {
  BUILD_OPTIONS,
  CHECKER_OPTION,
  COMPARISON_OPTIONS,
  FORCE_OPTION,
  JSON_OPTION,
  PROTOCOL_OPTION,
  REFERENCE_OPTIONS,
  VALIDATOR_OPTION,
  WHERE_OPTION,
  withProblem,
  withProgram,
} from "../options.ts";
import { id, PATHS, type Verb } from "./verb.ts";

/** Options that Polygon gives to every checker or validator, and that change no verdict here. */
const fromPolygon = (...names: string[]): Record<string, Options> =>
  Object.fromEntries(
    ["testset", "group", ...names].map((name) => [name, { type: "string", hidden: true }]),
  );

export const JUDGING: readonly Verb[] = [
  {
    usage: "validate <problem> [paths..]",
    summary: "Say whether an input is legal, to the byte",
    options: (cli) =>
      withProblem(cli, true)
        .positional("paths", PATHS)
        .options({
          where: WHERE_OPTION,
          validator: VALIDATOR_OPTION,
          ...BUILD_OPTIONS,
          protocol: PROTOCOL_OPTION,
          json: JSON_OPTION,
          force: FORCE_OPTION,
          ...fromPolygon(
            "testOverviewLogFileName",
            "testMarkupFileName",
            "testCase",
            "testCaseFileName",
          ),
        }),
    examples: { [`validate ${id} tests`]: "Check every .in file of a folder" },
    load: () => import("../commands/validate.ts"),
  },
  {
    usage: "check <problem> <input> <output> [answer] [more..]",
    summary: "Say whether an output is right, and if not, why",
    options: (cli) =>
      withProblem(cli, true)
        .positional("input", { type: "string", describe: "The test" })
        .positional("output", {
          type: "string",
          describe: "The output to judge (kattis: the answer)",
        })
        .positional("answer", {
          type: "string",
          describe: "The jury's output (kattis: the feedback folder)",
        })
        .positional("more", {
          type: "string",
          describe: "A file for the report, and then perhaps -appes (kattis: its other arguments)",
        })
        .options({
          ...COMPARISON_OPTIONS,
          ...REFERENCE_OPTIONS,
          checker: CHECKER_OPTION,
          ...BUILD_OPTIONS,
          protocol: PROTOCOL_OPTION,
          json: JSON_OPTION,
          appes: { type: "boolean", hidden: true },
          force: FORCE_OPTION,
          ...fromPolygon(),
        })
        .epilogue(
          "Exit codes: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL. Kattis: 42 or 43.",
        ),
    examples: {
      [`check ${id} case.in mine.out`]: "Judge an output; - is standard input",
      "check maze.format case.in mine.out --reference brute.py": "For any other problem",
    },
    load: () => import("../commands/check.ts"),
  },
  {
    usage: "test <problem> [folder]",
    summary: "Judge a program on a suite",
    takesProgram: true,
    options: (cli) =>
      withProgram(cli).positional("folder", {
        type: "string",
        describe:
          "Your .in files, or one of them (default: a problem folder's tests, or else a generated suite)",
      }),
    examples: {
      [`test ${id} -- solution.cpp`]: "Compile, and run on the suite",
      [`test ${id} tests -- ./a.out`]: "Run on your own tests",
      "test . -- solution.py": "Run on the samples in this folder",
      "test . -- old.cpp new.cpp": "Judge each of several source files",
    },
    load: () => import("../commands/test.ts"),
  },
];
