import type { Options } from "yargs";
import {
  FORCE_OPTION,
  GENERATOR_OPTION,
  numberOption,
  secondsOption,
  textOption,
  withGenerating,
  withProgram,
} from "../options.ts";
import { id, type Verb } from "./verb.ts";

const SHRINK_OPTIONS: Record<string, Options> = {
  "shrink-time": secondsOption(
    "shrink-time",
    "Seconds to shrink for, at most (default: 60, or 20 for a time-out)",
  ),
  jobs: numberOption("jobs", "Runs at once (default: the cores, at most 4)", {
    whole: true,
    min: 1,
    max: 64,
  }),
  save: textOption("save", "Write the counterexample to this file"),
  force: FORCE_OPTION,
  keep: { type: "boolean", describe: "Make the counterexample a test of the problem's folder" },
};

export const SEARCHING: readonly Verb[] = [
  {
    usage: "generate <problem>",
    summary: "Make one input, or a whole suite with answers",
    options: (cli) =>
      withGenerating(cli).options({
        "out-dir": textOption("out-dir", "Write a suite here"),
        force: FORCE_OPTION,
      }),
    examples: {
      [`generate ${id} --seed 7`]: "One input",
      [`generate ${id} --out-dir tests`]: "A named suite",
    },
    load: () => import("../commands/generate.ts"),
  },
  {
    usage: "stress <problem>",
    summary: "Find an input that a program fails on, and shrink it",
    takesProgram: true,
    options: (cli) =>
      withProgram(cli).options({
        time: secondsOption(
          "time",
          "Seconds to search for (default: 10, or up to 60 if a pass needs it)",
        ),
        generator: GENERATOR_OPTION,
        replay: textOption("replay", "Start with the input that a report names"),
        ...SHRINK_OPTIONS,
      }),
    examples: {
      [`stress ${id} -- solution.py`]: "A catalogue problem",
      "stress . -- sol.cpp": "A folder with a statement and brute.py",
      "stress maze.format --reference brute.py -- ./fast": "A format file",
    },
    load: () => import("../commands/stress.ts"),
  },
  {
    usage: "shrink <problem> <input>",
    summary: "Shrink an input that a program fails on",
    takesProgram: true,
    options: (cli) =>
      withProgram(cli)
        .positional("input", { type: "string", describe: "The failing test; - is standard input" })
        .options(SHRINK_OPTIONS),
    examples: {
      "shrink . big.in --save small.in -- sol.cpp": "From a judge's test to a few cells",
    },
    load: () => import("../commands/shrink.ts"),
  },
];
