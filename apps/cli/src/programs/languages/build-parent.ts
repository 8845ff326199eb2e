import { findProgram } from "../launch/find-program.ts";
import { PARENT_IN_C } from "../launch/parent.ts";
import type { Workspace } from "../workspace.ts";
import { compileCached } from "./compile-cache.ts";
import { CompileError, runTool } from "./tool.ts";

type Kind = "plain" | "warm";

const FLAGS: Record<Kind, string[]> = { plain: [], warm: ["-DWARM", "-shared", "-fPIC"] };

type Built = Promise<string | undefined>;

const builds = new WeakMap<Workspace, Partial<Record<Kind, Built>>>();

/** parent.c as a program, or as a library to preload. Undefined if this machine cannot build it. */
export function buildParent(workspace: Workspace, kind: Kind): Built {
  const built = builds.get(workspace) ?? {};
  builds.set(workspace, built);
  built[kind] ??= build(workspace, kind);
  return built[kind];
}

async function build(workspace: Workspace, kind: Kind): Built {
  const compiler = ["cc", "gcc", "clang"].find(findProgram);
  if (!compiler) return undefined;
  const command = [compiler, ...FLAGS[kind], PARENT_IN_C];
  try {
    const { binary } = await compileCached(workspace, {
      source: PARENT_IN_C,
      command,
      compile: (outputFlags) =>
        runTool(workspace, [...command, ...outputFlags]).then(() => ({ flags: [] })),
      // It includes only the system's headers, and a build from older ones would still do.
      expand: async () => "",
    });
    return binary;
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}
