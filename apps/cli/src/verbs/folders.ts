import type { Argv } from "yargs";
import {
  BUILD_OPTIONS,
  CHECKER_OPTION,
  COMPARISON_OPTIONS,
  FORCE_OPTION,
  GENERATOR_OPTION,
  JSON_OPTION,
  LIMIT_OPTIONS,
  numberOption,
  PROTOCOL_OPTION,
  REFERENCE_OPTIONS,
  secondsOption,
  textOption,
  VALIDATOR_OPTION,
  WHERE_OPTION,
} from "../options.ts";
import type { Verb } from "./verb.ts";

function withSettersFolder(cli: Argv): Argv {
  return cli.positional("folder", { type: "string", describe: "A problem folder" }).options({
    ...REFERENCE_OPTIONS,
    checker: CHECKER_OPTION,
    protocol: { ...PROTOCOL_OPTION, default: undefined, describe: "How to call the checker" },
    validator: VALIDATOR_OPTION,
    seed: numberOption("seed", "Decides new tests (default: 1)", {
      whole: true,
      min: 0,
      max: 2 ** 32 - 1,
    }),
    ...LIMIT_OPTIONS,
    ...COMPARISON_OPTIONS,
    ...BUILD_OPTIONS,
    json: JSON_OPTION,
  });
}

export const FOLDERS: readonly Verb[] = [
  {
    usage: "infer [statement]",
    summary: "Write a format file from a statement, samples or both",
    options: (cli) =>
      cli
        .positional("statement", {
          type: "string",
          describe: "A saved page, text, or a problem folder; - or none is standard input",
        })
        .options({
          sample: {
            type: "string",
            requiresArg: true,
            describe: "A sample input, or a folder of .in files; may be repeated",
            coerce: (given: string | string[]) => [given].flat(),
          },
          out: textOption("out", "Write the format here (default: standard output)"),
          force: FORCE_OPTION,
          json: JSON_OPTION,
        }),
    examples: {
      "infer statement.html --out a.format": "From a saved page",
      "infer --sample 1.in --sample 2.in": "From samples alone",
    },
    load: () => import("../commands/infer.ts"),
  },
  {
    usage: "listen",
    summary: "Make problem folders from clicks in Competitive Companion",
    options: (cli) =>
      cli.options({
        "out-dir": textOption("out-dir", "Make the folders here (default: .)"),
        port: numberOption("port", "Default: the first free one that the extension posts to", {
          whole: true,
          min: 0,
          max: 65_535,
        }),
        once: { type: "boolean", describe: "Stop after one problem or contest" },
        json: { ...JSON_OPTION, describe: "Print a line of JSON for each problem" },
      }),
    examples: { "listen --out-dir round-900": "Then click the green plus in the browser" },
    load: () => import("../commands/listen.ts"),
  },
  {
    usage: "verify <folder>",
    summary: "Run every solution of a problem folder on every test",
    options: (cli) =>
      withSettersFolder(cli).options({
        strengthen: {
          type: "boolean",
          describe: "Add a test against each wrong solution that survives",
        },
        time: secondsOption("time", "Seconds to search against each of them (default: 15)"),
        "shrink-time": secondsOption("shrink-time", "Seconds to shrink, at most (default: 10)"),
        where: WHERE_OPTION,
        generator: GENERATOR_OPTION,
      }),
    examples: {
      "verify .": "Do the tests catch every wrong solution?",
      "verify . --strengthen": "Add tests until they do",
    },
    load: () => import("../commands/verify.ts"),
  },
  {
    usage: "export <folder>",
    summary: "Write a problem package for Kattis or DOMjudge",
    options: (cli) =>
      withSettersFolder(
        cli
          .option("out-dir", {
            ...textOption("out-dir", "A new folder, an empty one, or an earlier export"),
            demandOption: true,
          })
          .option("force", FORCE_OPTION),
      ),
    examples: { "export . --out-dir ../rubble": "Verify the problem, and pack it" },
    load: () => import("../commands/export.ts"),
  },
];
