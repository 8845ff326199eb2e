import { oneLine } from "@gridsmith/io";
import type { Protocol } from "../host/runner.ts";
import type { PackageStatement } from "./package-statement.ts";
import { inputValidator, outputValidator, type PackageFile, type Source } from "./programs.ts";
import { type PackedSolution, submissionFiles } from "./submissions.ts";
import { comparisonFlags, dataFiles, isScored, type TestData } from "./test-data.ts";
import { type Timing, timeSettings } from "./timing.ts";
import { yamlText } from "./versions.ts";

export interface PackageParts extends TestData {
  readonly metadata: {
    readonly uuid: string;
    readonly author?: string;
    readonly source?: string;
    readonly url?: string;
    readonly license?: string;
  };
  readonly timing: Timing;
  /** MiB. */
  readonly memory: number;
  readonly statement: PackageStatement;
  /** Python, made from the format. */
  readonly formatValidator: string;
  readonly validator?: Source;
  /** For each test, what that was called with, such as Polygon's `--group`. */
  readonly validatorArgs?: readonly (readonly string[])[];
  readonly checker?: Source;
  readonly interactor?: Source;
  readonly protocol: Protocol;
  readonly submissions: readonly PackedSolution[];
}

const DEFAULT_OUTPUT_MIB = 8;

const PLACES = {
  legacy: {
    statement: "problem_statement",
    latex: "problem.tex",
    outputValidator: "output_validators/checker",
  },
  "2025-09": {
    statement: "statement",
    latex: "problem.en.tex",
    outputValidator: "output_validator",
  },
};

/** A package in either version of the Kattis format. */
export function kattisPackage(parts: PackageParts): PackageFile[] {
  const { version, timing, statement, submissions } = parts;
  const places = PLACES[version];
  const isLegacy = version === "legacy";
  // The later version takes one statement for each language.
  const statementFiles = [
    { path: places.latex, content: statement.latex },
    ...(isLegacy ? [statement.forDomjudge] : []),
    ...statement.included,
  ];
  return [
    { path: "problem.yaml", content: problemYaml(parts) },
    ...(isLegacy ? [{ path: ".timelimit", content: `${timing.limit}\n` }] : []),
    ...statementFiles.map((file) => ({ ...file, path: `${places.statement}/${file.path}` })),
    ...dataFiles(parts),
    ...inputValidator(parts.formatValidator, parts.validator, parts.validatorArgs),
    ...outputValidator(places.outputValidator, parts),
    ...submissionFiles(submissions),
  ];
}

function problemYaml(parts: PackageParts): string {
  const { version, metadata, timing, samples, secret, comparison, interactor } = parts;
  const { uuid, license } = metadata;
  const [name, author, source, url] = [
    parts.statement.title,
    metadata.author,
    metadata.source,
    metadata.source && metadata.url,
  ].map((text) => (text ? oneLine(text) : undefined));
  const longestAnswer = [...samples, ...secret.flatMap(({ tests }) => tests)].reduce(
    (most, { answer }) => Math.max(most, answer.length),
    0,
  );
  const limits = {
    ...timeSettings(version, timing),
    memory: Math.ceil(parts.memory),
    output: Math.max(DEFAULT_OUTPUT_MIB, Math.ceil((2 * longestAnswer) / 2 ** 20)),
  };
  const type = isScored(secret) ? "scoring" : undefined;
  if (version !== "legacy") {
    return yamlText({
      problem_format_version: version,
      type: interactor ? [type ?? "pass-fail", "interactive"] : type,
      name,
      uuid,
      credits: author,
      source: url ? { name: source, url } : source,
      license,
      limits,
    });
  }
  return yamlText({
    name,
    uuid,
    type,
    author,
    source,
    source_url: url,
    license,
    validation: interactor ? "custom interactive" : comparison ? "default" : "custom",
    validator_flags: (comparison && comparisonFlags(comparison).join(" ")) || undefined,
    grading: type && { show_test_data_groups: true },
    limits,
  });
}
