import { cleanText, oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import type { Files } from "../../../host/files.ts";
import { filesIn, filesUnder } from "../../../host/listing.ts";
import { basename, join, relative, stemOf } from "../../../host/paths.ts";
import type { Helper, TestArgs } from "../../../host/runner.ts";
import { kattisComparison } from "../../../protocols/default-validator.ts";
import type { SolutionFile, StoredTest } from "../../folder.ts";
import { KEPT_NAME, pairedTest } from "../../stored-tests.ts";
import { refusalOf, required } from "../programs.ts";
import type { PackageReading } from "../reading.ts";
import { type DataFolder, foldersUnder, readData, testsUnder } from "./data.ts";
import { groupsOf } from "./groups.ts";
import { KattisPrograms, type Validator } from "./programs.ts";
import {
  type GroupSettings,
  PROBLEM,
  type ProblemSettings,
  readYaml,
  type ValidatorArgs,
} from "./settings.ts";
import { readSubmissions } from "./submissions.ts";

/** What each version takes where a package does not say. Memory is in MiB. */
const LEGACY = { multiplier: 5, memory: 1024 };
const NEWER = { multiplier: 2, memory: 2048 };
const OUTPUT_MIB = 8;

const KNOWN_VERSION = /^(legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$/;
const KNOWN_TYPES = ["pass-fail", "scoring", "interactive"];

export function readKattis(files: Files, root: string): PackageReading {
  const at = (place: string) => join(root, place);
  const problem = readYaml(files, at("problem.yaml"), PROBLEM);
  const {
    problem_format_version: version = "legacy",
    type = [],
    validation = [],
    limits = {},
  } = problem;
  const isLegacy = version.startsWith("legacy");
  const usual = isLegacy ? LEGACY : NEWER;
  const isInteractive = [...type, ...validation].includes("interactive");
  const programs = new KattisPrograms(files, Object.keys(problem.constants ?? {}));
  const data = readData(files, at("data"));
  const unsupported = unsupportedIn(files, root, problem, data, programs);
  const refuse = (what: string) => void unsupported.push(what);

  const validators = ["input_validators", "input_format_validators"].flatMap((name) =>
    programs.allIn(at(name)),
  );
  const runnable = validators.filter(({ obstacle }) => !obstacle);
  // The older version says whether it has one, and DOMjudge's own packages need not.
  const isDefault = isLegacy && validation[0] !== "custom" && files.stat(at("problem.yaml"));
  const outputs = isDefault
    ? []
    : [...programs.oneAt(at("output_validator")), ...programs.allIn(at("output_validators"))];
  if (new Set(outputs.map(({ name }) => name)).size > 1) refuse("more than one output validator");
  // `export` packs a testlib interactor and its checker as one, and they are found checker first.
  const [judge, checker] = outputs.toReversed();
  if (!judge && (isInteractive || validation[0] === "custom")) {
    throw new SetupError(`${at("problem.yaml")} asks for an output validator, and there is none`);
  }

  function judgingBy(settings: GroupSettings): TestArgs {
    const forOutput = settings.output_validator_args ?? settings.output_validator_flags;
    const words = [...(problem.validator_flags ?? []), ...argsFor(judge, forOutput)];
    const forInput = settings.input_validator_args ?? settings.input_validator_flags;
    const calls = runnable.map((validator) => {
      const { path, protocol } = validator;
      return { path, protocol, args: validator.isBare ? [] : argsFor(validator, forInput) };
    });
    if (judge) return { validators: [calls], checkerArgs: judge.isBare ? [] : words };
    const { comparison, unknown } = kattisComparison(words);
    for (const word of unknown) refuse(`the argument ${word} for the default output validator`);
    return { validators: [calls], ...comparison, letterCase: comparison.letterCase ?? "any" };
  }

  const groups = type.includes("scoring") ? groupsOf(data, isLegacy, refuse) : [];
  const tests = testsUnder(data).map(({ name, stem, settings }): StoredTest => {
    const pair = { input: `${stem}.in`, answer: files.stat(`${stem}.ans`) && `${stem}.ans` };
    const isKept = basename(stem).startsWith(`${KEPT_NAME}-`);
    const kind = name.startsWith("sample/") ? "sample" : isKept ? "kept" : "other";
    const group = groups.find(({ folder }) => name.startsWith(`${folder}/`));
    const judging = judgingBy(settings);
    return { ...pairedTest(files, pair, name, kind), judging, groups: group && [group.name] };
  });
  const ways = waysOf(tests, judgingBy(data.settings));
  if (isInteractive && new Set(tests.map(({ judging }) => String(judging?.checkerArgs))).size > 1) {
    refuse("an interactor whose arguments differ from test to test");
  }

  const solutions = readSubmissions(files, at("submissions"), isLegacy, (path) =>
    programs.obstacleTo(path),
  );
  const timeLimit = limits.time_limit ?? domjudgeSeconds(files, root);
  const isAccepted = ({ expected }: SolutionFile) => expected === "accepted";
  const timed = solutions.filter(isLegacy ? isAccepted : ({ timedOn }) => timedOn?.length);
  if (timeLimit === undefined && timed.length === 0 && solutions.some(isAccepted))
    refuse("no time limit, and use_for_time_limit leaves no solution to measure one by");
  const helpers: Partial<Record<Helper, Validator>> = {
    ...(isInteractive ? { interactor: judge, checker } : { checker: judge }),
    validator: runnable[0],
  };
  const isFlat = foldersUnder(data).every(({ name }) => !name.startsWith("secret/"));
  const takesTests =
    isFlat &&
    groups.length === 0 &&
    !isInteractive &&
    !files.stat(at("generators/generators.yaml"));
  return {
    statements: statementsIn(files, root),
    tests,
    groups: groups.length > 0 ? groups.map(({ folder: _, ...group }) => group) : undefined,
    details: {
      title: typeof problem.name === "object" ? problem.name.en : problem.name,
      timeLimit,
      memoryLimit: limits.memory ?? usual.memory,
      interactive: isInteractive || undefined,
      protocol: judge?.protocol,
    },
    helper: (role) => helpers[role] && required(role, helpers[role]),
    solutions,
    package: {
      layout: "Kattis",
      refusal: refusalOf(unsupported),
      args: {
        ...ways[0],
        validators: ways.flatMap((way) => way.validators ?? []),
        outputLimit: limits.output ?? OUTPUT_MIB,
        // DOMjudge defines the macro, and neither problemtools nor BAPCtools does.
        withoutJudgeMacro: !files.stat(at("domjudge-problem.ini")),
        timing: {
          multiplier:
            limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier ?? usual.multiplier,
          resolution: limits.time_resolution ?? 1,
          solutions: timed.flatMap(({ obstacle, path, timedOn = [] }) =>
            obstacle ? [] : { path, tests: timedOn },
          ),
        },
      },
      notRun: validators.flatMap(({ path, obstacle }) =>
        obstacle ? { name: relative(root, path), obstacle } : [],
      ),
      newTests: takesTests ? at("data/secret") : undefined,
    },
  };
}

/** The ways in which secret tests are judged. That of the last comes first, as it is most often the widest. */
function waysOf(tests: readonly StoredTest[], otherwise: TestArgs): TestArgs[] {
  const secret = tests.filter(({ kind }) => kind !== "sample");
  const ways = (secret.length > 0 ? secret : tests)
    .flatMap(({ judging }) => judging ?? [])
    .reverse();
  return ways.length > 0
    ? [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()]
    : [otherwise];
}

function argsFor(validator: Validator | undefined, given?: ValidatorArgs) {
  if (!given || Array.isArray(given)) return given ?? [];
  const byName = new Map(given.name ? [[String(given.name), given.flags]] : Object.entries(given));
  const { name = "" } = validator ?? {};
  return byName.get(name) ?? byName.get(stemOf(name)) ?? [];
}

/** Whatever would change a verdict or a score, and is not supported. */
function unsupportedIn(
  files: Files,
  root: string,
  problem: ProblemSettings,
  data: DataFolder,
  programs: KattisPrograms,
): string[] {
  const { problem_format_version: version = "legacy", type = [], validation = [] } = problem;
  const has = (name: string) => filesUnder(files, join(root, name)).length > 0;
  const isScoring = type.includes("scoring");
  const ofFolders = foldersUnder(data).flatMap(({ name, file = "", own }) => {
    const place = join("data", name, file);
    const constant = file && programs.constantIn(join(root, place));
    const lenient = own.grader_flags?.find((flag) =>
      /^(always_accept|accept_if_any|ignore_sample)/.test(flag),
    );
    return [
      own.grading === "custom" && `a grader of its own (${place})`,
      constant && `the constant ${constant} in ${place}`,
      lenient && !isScoring && `${lenient} in ${place}, with no scoring`,
    ];
  });
  const ofTests = testsUnder(data).flatMap(({ name, stem, settings }) => [
    Boolean(settings.args?.length) && `arguments for the solution (args of ${name})`,
    files.stat(`${stem}.files`) && `files beside the input (${name}.files)`,
  ]);
  return [
    !KNOWN_VERSION.test(version) && `the version ${version}`,
    ...type.map((word) => !KNOWN_TYPES.includes(word) && `the type ${word}`),
    ...validation.map(
      (word) => !/^(default|custom|interactive)$/.test(word) && `validation: ${word}`,
    ),
    (problem.grading ?? problem.scoring)?.objective === "min" && "objective: min",
    has("include") && "files that are added to every solution (include)",
    has("static_validator") && "a static_validator",
    ...ofFolders,
    ...ofTests,
  ].filter((what): what is string => Boolean(what));
}

/** Those in English first, and of one language the one that keeps most of the formulas. */
function statementsIn(files: Files, root: string): string[] {
  const endings = ["tex", "md", "html", "txt"];
  const rank = (path: string) => {
    const [, language = "en", end] = /^problem(?:\.([\w-]+))?\.(\w+)$/.exec(basename(path)) ?? [];
    const place = endings.indexOf(end);
    return place < 0 ? -1 : place + (/^en\b/.test(language) ? 0 : endings.length);
  };
  return ["statement", "problem_statement", "."]
    .flatMap((name) => filesIn(files, join(root, name)))
    .filter((path) => rank(path) >= 0)
    .sort((a, b) => rank(a) - rank(b));
}

/** The older version has no place for a time limit, so DOMjudge made two. */
function domjudgeSeconds(files: Files, root: string): number | undefined {
  const places = { ".timelimit": /^(.*)/s, "domjudge-problem.ini": /^\s*timelimit\s*=(.*)/m };
  for (const [name, pattern] of Object.entries(places)) {
    const path = join(root, name);
    const given = files.stat(path)?.isFile() && pattern.exec(cleanText(files.read(path)))?.[1];
    if (!given) continue;
    const seconds = Number(given.replace(/['"]/g, ""));
    if (seconds > 0 && Number.isFinite(seconds)) return seconds;
    throw new SetupError(
      oneLine(`${path}: the time limit should be a number of seconds, such as 1.5`),
    );
  }
  return undefined;
}
