import {
  choiceOption,
  FORCE_OPTION,
  GENERATING_OPTIONS,
  GENERATOR_OPTION,
  JUDGING_OPTIONS,
  numberOption,
  secondsOption,
  textOption,
  WATCH_OPTION,
  wholeOption,
} from "../options.ts";
import { ABOUT_PROGRAMS, id, PROBLEM, type Verb } from "./verb.ts";

const SHRINK_OPTIONS = {
  "shrink-time": secondsOption(
    "shrink-time",
    "Seconds to shrink for, at most (default: 60, or 20 for a time-out)",
  ),
  "locate-time": numberOption(
    "locate-time",
    "Seconds to look for the faulty line, at most; 0 does not look (default: 5)",
    [0, 86_400],
  ),
  "same-answer": choiceOption(
    ["transpose", "mirror", "rotate"],
    "With no reference: the answer stays the same when the board is turned so",
  ),
  jobs: wholeOption("jobs", "Runs at once (default: the cores, at most 4)", [1, 64]),
  save: textOption("save", "Write the counterexample to this file"),
  svg: textOption("svg", "Draw it in this file, beside the nearest input that passes"),
  force: FORCE_OPTION,
  keep: { type: "boolean", describe: "Make the counterexample a test of the problem's folder" },
  "no-remember": {
    type: "boolean",
    describe: "Neither try earlier counterexamples nor store any",
  },
} as const;

export const GENERATE = {
  usage: "generate <problem>",
  summary: "Make one input, or a whole suite with answers",
  positionals: { problem: PROBLEM },
  options: {
    ...GENERATING_OPTIONS,
    "out-dir": textOption("out-dir", "Write a suite here"),
    force: FORCE_OPTION,
  },
  examples: {
    [`generate ${id} --seed 7`]: "One input",
    [`generate ${id} --out-dir tests`]: "A named suite",
  },
} as const satisfies Verb;

export const STRESS = {
  usage: "stress <problem>",
  summary: "Find an input that a program fails on, and shrink it",
  takesProgram: true,
  positionals: { problem: PROBLEM },
  options: {
    ...JUDGING_OPTIONS,
    time: secondsOption(
      "time",
      "Seconds to search for (default: 10, or up to 60 if a pass needs it)",
    ),
    generator: GENERATOR_OPTION,
    replay: textOption("replay", "Start with the input that a report names"),
    ...SHRINK_OPTIONS,
    watch: WATCH_OPTION,
  },
  epilogue: ABOUT_PROGRAMS,
  examples: {
    [`stress ${id} -- solution.py`]: "A catalogue problem",
    "stress . -- sol.cpp": "A folder with a statement and brute.py",
    "stress . -- subs/*": "A row for each of several source files",
    "stress maze.format --reference brute.py -- ./fast": "A format file",
  },
} as const satisfies Verb;

export const SHRINK = {
  usage: "shrink <problem> <input>",
  summary: "Shrink an input that a program fails on",
  takesProgram: true,
  positionals: { problem: PROBLEM, input: "The failing test; - is standard input" },
  options: { ...JUDGING_OPTIONS, ...SHRINK_OPTIONS },
  epilogue: ABOUT_PROGRAMS,
  examples: {
    "shrink . big.in --save small.in -- sol.cpp": "From a judge's test to a few cells",
  },
} as const satisfies Verb;
