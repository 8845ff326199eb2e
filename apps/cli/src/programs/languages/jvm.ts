import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cleanText } from "@gridsmith/io";
import { javaNames } from "@gridsmith/workbench/languages";
import { attempt } from "../../system/errors.ts";
import { cappedHeap } from "./capped-heap.ts";
import type { Built, SourceToBuild } from "./language.ts";
import { CompileError, runTool } from "./tool.ts";

/** The JVM refuses a larger one. */
const MOST_STACK = 1024;

export function onJvm({ memory, stack }: SourceToBuild, ...start: string[]): Built {
  const command = [
    ...["java", "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8"],
    ...["-Duser.language=en", "-Duser.country=US", "-XX:+UseSerialGC", "-XX:-UsePerfData"],
    ...[`-Xss${Math.ceil(Math.min(stack, MOST_STACK))}m`, `-Xmx${Math.ceil(memory)}m`],
    ...start,
  ];
  return { command, ...cappedHeap(memory, /OutOfMemoryError: (Java heap space|GC overhead)/) };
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
    runTool(workspace, ["javac", "-encoding", "UTF-8", "-sourcepath", classes, "-d", folder, copy]);
  // Alone first, as on a judge: a Scanner.java beside it would hide the library's.
  await compile(folder).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    return compile(dirname(source)).catch(() => {
      throw new CompileError(error.message.split(copy).join(job.name));
    });
  });
  return onJvm(job, "-cp", folder, mainClass);
}
