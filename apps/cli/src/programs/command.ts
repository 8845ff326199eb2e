import { delimiter, normalize, resolve } from "node:path";
import { oneLine } from "@gridsmith/io";
import type { Placement } from "@gridsmith/workbench/host";
import { languageOf, sourcesOf } from "@gridsmith/workbench/languages";
import { UsageError } from "../system/errors.ts";
import { disk } from "../system/host.ts";
import { statsOf } from "../system/inputs.ts";
import { build } from "./languages/build.ts";
import type { Executable, SourceToBuild } from "./languages/language.ts";
import { CompileError } from "./languages/tool.ts";
import { requireProgram } from "./launch/find-program.ts";
import { missingHeader, refuseOtherLanguage } from "./missing.ts";
import { namesToLink } from "./named-files.ts";

/** Many containers set this variable, which would hide a missing flush that a judge will not forgive. */
const BUFFERED = { PYTHONUNBUFFERED: "" };

/** What to run for these words: themselves, or a source file or a folder of them after it is built. */
export async function executableFor(
  words: readonly string[],
  settings: Omit<SourceToBuild, "name" | "source">,
  placement: Placement = {},
): Promise<Executable> {
  const [name = "", ...args] = words;
  const isFolder = /[/\\]/.test(name) && statsOf(name)?.isDirectory();
  const [source = name, ...more] = isFolder ? sourcesOf(disk, name) : [];
  const toolchain = languageOf(source)?.toolchain;
  // An interpreter that misses its script only exits, which would pass for a crash.
  const script = toolchain ? name : args.slice(0, 1).find((word) => /^[^-]\S*$/.test(word));
  if (script && languageOf(script) && !statsOf(script)) {
    throw new UsageError(`cannot run ${oneLine(script)}: there is no such file`);
  }
  if (!toolchain) {
    refuseOtherLanguage(name);
    requireProgram(name);
    if (!(placement.inputFile ?? placement.outputFile))
      return { name, command: words, env: BUFFERED };
    const links = namesToLink(placement);
    // A script that goes to its own folder stays in the run's, if it is called by its link.
    const reach = (path: string) => (links.includes(normalize(path)) ? path : resolve(path));
    const program = /[/\\]/.test(name) ? reach(name) : name;
    // Java looks for its classes in the folder that it is started in, and so does `python -m`.
    const { CLASSPATH = process.cwd(), PYTHONPATH = process.cwd() } = process.env;
    const env = { ...BUFFERED, CLASSPATH, ...(args.includes("-m") && { PYTHONPATH }) };
    const command = [program, ...fromAnyFolder(args, placement, reach)];
    return { ...placement, name, env, command, isolated: true, links };
  }
  try {
    const built = await build(toolchain, {
      ...settings,
      name,
      source: resolve(source),
      moreSources: more.map((path) => resolve(path)),
    });
    return {
      ...built,
      ...placement,
      name,
      isolated: true,
      command: [...built.command, ...fromAnyFolder(args, placement)],
      env: { ...BUFFERED, ...(!settings.withoutJudgeMacro && { ONLINE_JUDGE: "1" }), ...built.env },
      shallow: args.length === 0 ? built.shallow : undefined,
      warm: args.length === 0 || built.warm?.takesArguments ? built.warm : undefined,
    };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    throw new UsageError(
      `${oneLine(name)} does not compile:\n${error.message}${missingHeader(source, error.message)}`,
    );
  }
}

/** An argument that names one of the user's files has to find it from the run's own folder. */
function fromAnyFolder(
  args: readonly string[],
  { inputFile, outputFile }: Placement,
  reach: (path: string) => string = resolve,
): string[] {
  return args.map((word, at) => {
    if (/^(-cp|-classpath|--class-path)$/.test(args[at - 1] ?? "")) {
      const paths = word.split(delimiter).map((path) => resolve(path));
      return paths.join(delimiter);
    }
    const isUsers = /[./\\]/.test(word) && word !== inputFile && word !== outputFile;
    return isUsers && statsOf(word)?.isFile() ? reach(word) : word;
  });
}
