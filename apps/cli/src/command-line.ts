import { directory } from "@gridsmith/problems/directory";
import yargs, { type Arguments } from "yargs";
import { COMMANDS } from "./commands/index.ts";
import { UsageError } from "./system/errors.ts";
import type { Verb } from "./verbs/verb.ts";

declare const GRIDSMITH_VERSION: string;

// yargs drops a lone "-" from positionals, so it travels as a string that no argument can be.
const DASH = "\0";

function withDashes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withDashes);
  return value === DASH ? "-" : value;
}

/** The arguments, with those respelt that yargs would misread. */
function forYargs(args: readonly string[]): string[] {
  const words = args.map((arg) => (arg === "-" ? DASH : arg));
  for (let at = 0; at < words.length && words[at] !== "--"; at++) {
    // testlib's one long option with a single dash is no five short ones.
    if (/^-appes$/i.test(words[at])) words[at] = "--appes";
    // A value such as "-O0" is no option.
    const takesFlags = words[at] === "--cflags" && (words[at + 1] ?? "--") !== "--";
    if (takesFlags) words.splice(at, 2, `--cflags=${words[at + 1]}`);
  }
  return words;
}

/** Kattis passes on whatever words a package lists for its validators, options among them. */
function isCalledByKattis(args: readonly string[]): boolean {
  return /^(check|validate) .*--protocol[ =]kattis\b/s.test(args.join(" "));
}

/** What the arguments ask for, ready to run; or undefined if it was help, and has been given. */
export async function parseCommandLine(
  args: string[],
): Promise<(() => Promise<number>) | undefined> {
  let chosen: (() => Promise<number>) | undefined;
  const cli = yargs(forYargs(args))
    .scriptName("gridsmith")
    .locale("en")
    .parserConfiguration({
      "populate--": true,
      "parse-positional-numbers": false,
      "dot-notation": false,
      "boolean-negation": false,
      "unknown-options-as-args": isCalledByKattis(args),
    })
    .usage("$0 <command>\n\nSolve, explain and stress-test grid contest problems.")
    .example(`$0 solve ${directory[0].id} case.in`, "Print the right answers")
    .example(`$0 stress ${directory[0].id} -- solution.cpp`, "Find the smallest failing input")
    .wrap(Math.min(100, process.stdout.columns || 100));

  for (const verb of COMMANDS) {
    const examples = Object.entries(verb.examples).map(([line, what]): [string, string] => [
      `$0 ${line}`,
      what,
    ]);
    cli.command(
      verb.usage,
      verb.summary,
      (command) => {
        for (const [name, describe] of Object.entries(verb.positionals ?? {})) {
          command.positional(name, { type: "string", describe });
        }
        if (verb.epilogue) command.epilogue(verb.epilogue);
        return command.options(verb.options).example(examples);
      },
      (parsed) => {
        chosen = async () => verb.run(verbArguments(parsed, verb));
      },
    );
  }
  await cli
    .completion("completion", "Print a completion script for bash or zsh", complete)
    .demandCommand(1, "give a command")
    .recommendCommands()
    .strict()
    .version(GRIDSMITH_VERSION)
    .alias("help", "h")
    .exitProcess(false)
    .fail((message, error) => {
      const verb = COMMANDS.find(({ usage }) => usage.startsWith(`${args[0]} <`));
      const lacksDashes = verb?.takesProgram && !args.includes("--");
      const advice = lacksDashes ? "the program goes after --; see --help" : "see --help";
      throw new UsageError(`${(message ?? error.message).replaceAll(DASH, "-")} (${advice})`);
    })
    .parse();
  return chosen;
}

function verbArguments(parsed: Arguments, { usage, takesProgram }: Verb): Record<string, unknown> {
  const args = Object.fromEntries(
    Object.entries(parsed).map(([key, value]) => [key, withDashes(value)]),
  );
  const rest = (args["--"] ?? []) as string[];
  if (takesProgram) return { ...args, program: rest };
  if (rest.length === 0) return args;
  // Elsewhere "--" only says that what follows is no option, as with any program.
  if (usage.endsWith("[paths..]")) return { ...args, paths: [args.paths ?? [], rest].flat() };
  if (usage.endsWith("[file]") && !args.file && rest.length === 1)
    return { ...args, file: rest[0] };
  throw new UsageError(`did not expect "${rest[0]}" after -- (see --help)`);
}

function complete(
  current: string,
  parsed: Arguments,
  byDefault: () => void,
  done: (completions: string[]) => void,
): void {
  // The words are the program's name, the verb and the one being typed.
  const [, verb, ...rest] = parsed._;
  const takesProblem = COMMANDS.some(({ usage }) => usage.startsWith(`${verb} <problem>`));
  if (!takesProblem || rest.length === 0 || current.startsWith("-")) byDefault();
  else if (rest.length > 1) done([]);
  else done(directory.flatMap(({ id, aliases }) => [id, ...aliases]));
}
