import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { toText } from "@gridsmith/io";
import { type CallChecker, excerpt } from "@gridsmith/workbench/protocols";
import { attempt } from "../system/errors.ts";
import { statsOf } from "../system/inputs.ts";
import type { RunProcess } from "./launch/runner.ts";
import { IN_TEMPORARY_FOLDER, type Workspace } from "./workspace.ts";

/** Hands a checker its three texts as files. */
export function checkerCalls(workspace: Workspace, run: RunProcess): CallChecker {
  return async (protocol, texts, options) => {
    const folder = workspace.folder("check");
    const [input, output, answer] = ["input", "output", "answer"].map((name, at) => {
      attempt(IN_TEMPORARY_FOLDER, () => writeFileSync(join(folder, name), texts[at]));
      return join(folder, name);
    });
    const result = await (protocol === "testlib"
      ? run("", { ...options, args: [input, output, answer] })
      : run(texts[1], { ...options, args: [input, answer, folder + sep] }));
    const feedback = join(folder, "judgemessage.txt");
    const messages = [
      statsOf(feedback) ? readFileSync(feedback) : "",
      result.stderr,
      result.output,
    ];
    rmSync(folder, { recursive: true, force: true });
    const message = messages.map((text) => toText(text).trim()).find(Boolean) ?? "";
    return { ...result, message: excerpt(message, { lines: 12, characters: 600 }) };
  };
}
