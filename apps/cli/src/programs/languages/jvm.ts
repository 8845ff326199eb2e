import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cleanText } from "@gridsmith/io";
import { javaNames } from "@gridsmith/workbench/languages";
import { attempt, UsageError } from "../../system/errors.ts";
import { buildResident, JAVAC } from "./build-resident.ts";
import { cappedHeap } from "./capped-heap.ts";
import type { Built, SourceToBuild } from "./language.ts";
import { CompileError, runTool } from "./tool.ts";

/** The JVM refuses a larger one. */
const MOST_STACK = 1024;

/** What Kattis gives Java, whatever the memory limit. */
const JUDGES_STACK = 64;
/** A program with one of these may run out of stack and not say so. */
const MAY_HIDE_OVERFLOW =
  /catch\s*\([^)]*(Throwable|Error)\b|runCatching|Future|Executor|UncaughtException|setErr|System\.err\.close|finally\s*\{[^}]*\b(exit|return)/;

/** The program's code is new on each run, so it is not worth verifying again or compiling well. */
const RESIDENT_FLAGS = [
  ...["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"],
  ...["-XX:TieredStopAtLevel=1", "-Xms16m"],
  ...["-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr"],
];

export function onJvm(job: SourceToBuild, ...start: string[]): Built {
  const { name, source, memory, stack, withoutJudgeMacro } = job;
  const withStack = (mebibytes: number) => [
    ...["java", ...(withoutJudgeMacro ? [] : ["-DONLINE_JUDGE=true"]), "-Dfile.encoding=UTF-8"],
    ...["-Duser.language=en", "-Duser.country=US", "-XX:+UseSerialGC", "-XX:-UsePerfData"],
    ...[`-Xss${Math.ceil(Math.min(mebibytes, MOST_STACK))}m`, `-Xmx${Math.ceil(memory)}m`],
    ...start,
  ];
  const code = attempt(`read ${name}`, () => readFileSync(source, "latin1"));
  const overflow = /java\.lang\.StackOverflowError/;
  const heap = cappedHeap(memory, /OutOfMemoryError: (Java heap space|GC overhead)/);
  return {
    command: withStack(stack),
    shallow:
      stack > JUDGES_STACK && !MAY_HIDE_OVERFLOW.test(code)
        ? { command: withStack(JUDGES_STACK), stack: JUDGES_STACK, overflow }
        : undefined,
    ...heap,
    diagnose(stderr) {
      refuseClosedPackage(name, stderr);
      return heap.diagnose?.(stderr);
    },
  };
}

/** Java up to 15 allows such reflection, and the judge's version is not known, so it is no verdict. */
function refuseClosedPackage(name: string, stderr: string): void {
  const [, module, inside] = /module ([\w.]+) does not "opens ([\w.]+)"/.exec(stderr) ?? [];
  if (inside)
    throw new UsageError(
      `${name} reaches into ${inside} by reflection, which Java forbids from version 16; if the judge's Java is older, set JDK_JAVA_OPTIONS=--add-opens=${module}/${inside}=ALL-UNNAMED`,
    );
}

/** javac wants a file named after its public class, which judges do not. */
export async function buildJava(job: SourceToBuild): Promise<Built> {
  const { workspace, source } = job;
  const folder = workspace.folder("build");
  // A judge's form takes text, so a byte order mark or a comment in another encoding does no harm.
  const code = cleanText(attempt(`read ${job.name}`, () => readFileSync(source)));
  const { file, mainClass } = javaNames(code);
  const copy = join(folder, file);
  writeFileSync(copy, code);
  const compile = (classes: string) =>
    runTool(workspace, [...JAVAC, "-sourcepath", classes, "-d", folder, copy]);
  // Alone first, as on a judge: a Scanner.java beside it would hide the library's.
  await compile(folder).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    return compile(dirname(source)).catch(() => {
      throw new CompileError(error.message.split(copy).join(job.name));
    });
  });
  const parent = async () => {
    const resident = await buildResident(workspace);
    if (!resident) return undefined;
    const start = [...RESIDENT_FLAGS, "-cp", resident, "GridsmithResident", folder, mainClass];
    const { command, shallow } = onJvm(job, ...start);
    // Java can use no descriptor but the standard ones.
    return ["/bin/sh", "-c", 'exec "$@" <&3 >&3', "sh", ...(shallow?.command ?? command)];
  };
  const warm = { parent, takesArguments: false, isResident: true };
  return { ...onJvm(job, "-cp", folder, mainClass), warm };
}
