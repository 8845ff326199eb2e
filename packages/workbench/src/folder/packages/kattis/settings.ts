/** The settings files of a Kattis package. Keys that change no verdict are passed over. */
import { cleanText, oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import { parse } from "yaml";
import * as z from "zod/mini";
import type { Files } from "../../../host/files.ts";
import { checked } from "../../details.ts";

type Words = readonly string[];
/** For every validator, or for each by its name. */
export type ValidatorArgs = string[] | Record<string, string[]>;

export interface ProblemSettings {
  readonly problem_format_version?: string;
  readonly type?: Words;
  readonly name?: string | Record<string, string>;
  readonly validation?: Words;
  readonly validator_flags?: Words;
  readonly grading?: { readonly objective?: string };
  readonly scoring?: { readonly objective?: string };
  readonly constants?: Record<string, unknown>;
  readonly limits?: {
    readonly time_limit?: number;
    readonly time_resolution?: number;
    readonly time_multiplier?: number;
    readonly time_multipliers?: { readonly ac_to_time_limit?: number };
    readonly memory?: number;
    readonly output?: number;
  };
}

/** `testdata.yaml`, `test_group.yaml`, and the file of one test. */
export interface GroupSettings {
  readonly input_validator_flags?: ValidatorArgs;
  readonly input_validator_args?: ValidatorArgs;
  readonly output_validator_flags?: ValidatorArgs;
  readonly output_validator_args?: ValidatorArgs;
  readonly args?: Words;
  readonly on_reject?: "break" | "continue";
  readonly grading?: string;
  readonly grader_flags?: Words;
  readonly accept_score?: number;
  readonly reject_score?: number;
  readonly max_score?: number | "unbounded";
  readonly score_aggregation?: "pass-fail" | "sum" | "min";
  readonly require_pass?: Words;
  /** Those three, as a draft of the newer version had them. */
  readonly scoring?: {
    readonly score?: GroupSettings["max_score"];
    readonly aggregation?: GroupSettings["score_aggregation"];
    readonly require_pass?: Words;
  };
}

/** An entry of `submissions.yaml`. Any other key that holds a map is a pattern of tests. */
export interface StatedDemand {
  readonly permitted?: Words;
  readonly required?: Words;
  readonly score?: number | [number, number];
  readonly message?: string;
  readonly use_for_time_limit?: boolean | "lower" | "upper";
  readonly language?: string;
  readonly entrypoint?: string;
}

const text = z.optional(z.string());
const number = z.pipe(
  z.string().check(z.regex(/^[+-]?(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?$/i, "it should be a number")),
  z.transform((digits) => Number(digits.replaceAll("_", ""))),
);
const limit = z.optional(z.pipe(number, z.number().check(z.positive())));

/** The older versions part arguments by spaces, and the newer ones list them. */
const words = z.union([
  z.array(z.string()),
  z.pipe(
    z.string(),
    z.transform((line) => line.split(/\s+/).filter(Boolean)),
  ),
]);

const validatorArgs = z.optional(z.union([words, z.record(z.string(), words)]));

export const PROBLEM: z.ZodMiniType<ProblemSettings> = z.object({
  problem_format_version: text,
  type: z.optional(words),
  name: z.optional(z.union([z.string(), z.record(z.string(), z.string())])),
  validation: z.optional(words),
  validator_flags: z.optional(words),
  grading: z.optional(z.object({ objective: text })),
  scoring: z.optional(z.object({ objective: text })),
  constants: z.optional(z.record(z.string(), z.unknown())),
  limits: z.optional(
    z.object({
      time_limit: limit,
      time_resolution: limit,
      time_multiplier: limit,
      time_multipliers: z.optional(z.object({ ac_to_time_limit: limit })),
      memory: limit,
      output: limit,
    }),
  ),
});

const score = z.optional(z.union([number, z.literal("unbounded")]));
const aggregation = z.optional(z.enum(["pass-fail", "sum", "min"]));

export const GROUP: z.ZodMiniType<GroupSettings> = z.object({
  input_validator_flags: validatorArgs,
  input_validator_args: validatorArgs,
  output_validator_flags: validatorArgs,
  output_validator_args: z.optional(words),
  args: z.optional(words),
  on_reject: z.optional(z.enum(["break", "continue"])),
  grading: text,
  grader_flags: z.optional(words),
  accept_score: z.optional(number),
  reject_score: z.optional(number),
  max_score: score,
  score_aggregation: aggregation,
  require_pass: z.optional(words),
  scoring: z.optional(z.strictObject({ score, aggregation, require_pass: z.optional(words) })),
});

const verdicts = z.optional(z.array(z.enum(["AC", "WA", "TLE", "RTE"])));

export const DEMAND: z.ZodMiniType<StatedDemand> = z.looseObject({
  permitted: verdicts,
  required: verdicts,
  score: z.optional(z.union([number, z.tuple([number, number])])),
  message: text,
  use_for_time_limit: z.optional(z.union([z.enum(["lower", "upper"]), z.stringbool()])),
  language: text,
  entrypoint: text,
});

export const SUBMISSIONS: z.ZodMiniType<Record<string, StatedDemand>> = z.record(
  z.string(),
  DEMAND,
);

/** A file that is not there, or is empty, sets nothing. */
export function readYaml<T>(files: Files, path: string, schema: z.ZodMiniType<T>): T {
  const source = files.stat(path)?.isFile() ? cleanText(files.read(path)) : "";
  // A key with no value is not set, but an item of a list may be an empty argument.
  function withoutBlanks(this: unknown, _: unknown, value: unknown): unknown {
    return value === null || (value === "" && !Array.isArray(this)) ? undefined : value;
  }
  let value: unknown;
  try {
    // Every value stays text, so that an argument such as 010 or 1e-6 is passed on as it was typed.
    value = parse(source, withoutBlanks, {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      uniqueKeys: false,
      logLevel: "error",
    });
  } catch (error) {
    const [reason] = (error as Error).message.split(/:?\n/);
    throw new SetupError(oneLine(`${path} is not YAML: ${reason}`));
  }
  return checked(schema, value ?? {}, path);
}
