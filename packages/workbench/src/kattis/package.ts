import { oneLine } from "@gridsmith/io";
import type { Comparison, Text } from "@gridsmith/testing/judge";
import { asFile, packageName } from "../folder/stored-tests.ts";
import type { Protocol } from "../host/runner.ts";
import { inputValidator, outputValidator, type PackageFile, type Source } from "./programs.ts";
import { type PackedSolution, submissionFiles } from "./submissions.ts";

export interface AnsweredTest {
  readonly name: string;
  readonly input: string;
  readonly answer: Text;
}

export interface PackageParts {
  readonly metadata: {
    readonly name: string;
    readonly uuid: string;
    readonly author?: string;
    readonly source?: string;
    readonly url?: string;
    readonly license?: string;
  };
  /** Seconds and MiB. */
  readonly limits: { readonly seconds: number; readonly memory: number };
  /** The longest run of an accepted solution. */
  readonly slowestSeconds: number;
  readonly comparison: Comparison;
  /** `problem.tex` and whatever goes with it. */
  readonly statement: readonly PackageFile[];
  readonly samples: readonly AnsweredTest[];
  /** In the order in which they are to be run. */
  readonly secret: readonly AnsweredTest[];
  /** Python, made from the format. */
  readonly formatValidator: string;
  readonly validator?: Source;
  readonly checker?: Source;
  readonly protocol: Protocol;
  readonly submissions: readonly PackedSolution[];
}

const DEFAULT_OUTPUT_MIB = 8;
const DEFAULT_TIME_MULTIPLIER = 5;

/** A package in the version of the Kattis format called "legacy", which every judge reads. */
export function kattisPackage(parts: PackageParts): PackageFile[] {
  const { limits, statement, samples, secret, checker } = parts;
  return [
    { path: "problem.yaml", content: problemYaml(parts) },
    { path: ".timelimit", content: `${limits.seconds}\n` },
    ...statement.map((file) => ({ ...file, path: `problem_statement/${file.path}` })),
    ...testFiles("sample", samples, () => ""),
    ...testFiles("secret", secret, (name) => `-${packageName(name.replace(/^\d+-/, ""))}`),
    ...inputValidator(parts.formatValidator, parts.validator),
    ...(checker ? outputValidator(checker, parts.protocol) : []),
    ...submissionFiles(parts.submissions),
  ];
}

/** Numbered, since judges run tests in the order of their names. */
function testFiles(
  group: string,
  tests: readonly AnsweredTest[],
  label: (name: string) => string,
): PackageFile[] {
  const digits = String(tests.length).length;
  return tests.flatMap(({ name, input, answer }, at) => {
    const stem = `data/${group}/${String(at + 1).padStart(digits, "0")}${label(name)}`;
    return [
      { path: `${stem}.in`, content: input },
      { path: `${stem}.ans`, content: asFile(answer) },
    ];
  });
}

function problemYaml(parts: PackageParts): string {
  const { metadata, limits, slowestSeconds, comparison, checker } = parts;
  const { url, ...credits } = metadata;
  const flags = [
    comparison.letterCase !== "any" && "case_sensitive",
    comparison.strict && "space_change_sensitive",
    comparison.tolerance !== undefined && `float_tolerance ${comparison.tolerance}`,
  ];
  const texts = {
    ...credits,
    source_url: credits.source && url,
    validation: checker ? "custom" : "default",
    validator_flags: checker ? undefined : flags.filter(Boolean).join(" "),
  };
  const answerSizes = [...parts.samples, ...parts.secret].map(({ answer }) => answer.length);
  // This version stores no time limit: judges multiply the slowest accepted run to get one.
  const headroom = Math.floor((2 * limits.seconds) / slowestSeconds) / 2;
  const numbers = {
    time_multiplier: Math.min(DEFAULT_TIME_MULTIPLIER, Math.max(1.5, headroom)),
    memory: Math.ceil(limits.memory),
    output: Math.max(DEFAULT_OUTPUT_MIB, Math.ceil((2 * Math.max(...answerSizes)) / 2 ** 20)),
  };
  return [
    ...Object.entries(texts).flatMap(([key, text]) =>
      text ? `${key}: ${JSON.stringify(oneLine(text))}` : [],
    ),
    "limits:",
    ...Object.entries(numbers).map(([key, number]) => `  ${key}: ${number}`),
    "",
  ].join("\n");
}
