import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { toText } from "@gridsmith/io";
import type { Checker, Ruling, RunOptions, Text } from "@gridsmith/testing/judge";
import type { Protocol } from "../options.ts";
import { attempt, EXIT } from "../system/errors.ts";
import { statsOf } from "../system/inputs.ts";
import { showsCrash } from "./crash.ts";
import { excerpt } from "./launch/excerpt.ts";
import type { ProcessResult, Runner } from "./launch/runner.ts";
import { IN_TEMPORARY_FOLDER, type Workspace } from "./workspace.ts";

/** By exit code. testlib's 4 is output after the answer, and its 8 an output that ends too soon. */
const VERDICTS: Record<Protocol, Partial<Record<number, Ruling["verdict"]>>> = {
  testlib: { 0: "AC", 1: "WA", 2: "PE", 4: "PE", 8: "PE" },
  kattis: { [EXIT.kattisAccepted]: "AC", [EXIT.kattisRejected]: "WA" },
};

const TESTLIB_LABEL = /^(ok|wrong answer|wrong output format|unexpected eof)\b:?\s*/;

/** testlib's `_pc(N)` says this, and exits with code N, which would pass for another verdict. */
const PARTIAL_SCORE = /^partially correct \((\d+)\)/m;

interface Reply extends ProcessResult {
  readonly message: string;
}

/** A checker of either kind. With no `protocol`, one that exits 42 or 43 is taken for Kattis's. */
export function asChecker(workspace: Workspace, run: Runner, given?: Protocol): Checker {
  let known = given;

  async function call(
    protocol: Protocol,
    texts: readonly Text[],
    options?: RunOptions,
  ): Promise<Reply> {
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
  }

  return async (input, output, answer = "", options) => {
    const texts = [input, output, answer];
    if (known) return rulingOf(known, await call(known, texts, options));
    const reply = await call("testlib", texts, options);
    const mayBeKattis = reply.status && partialScore(reply) === undefined;
    const second = mayBeKattis ? await call("kattis", texts, options) : undefined;
    if (second?.status && VERDICTS.kattis[second.status]) {
      known = "kattis";
      return rulingOf(known, second);
    }
    const ruling = rulingOf("testlib", reply);
    if (ruling.verdict !== "FAIL") known = "testlib";
    return ruling;
  };
}

const partialScore = ({ stderr, message }: Reply): string | undefined =>
  PARTIAL_SCORE.exec(`${stderr}\n${message}`)?.[1];

function rulingOf(protocol: Protocol, reply: Reply): Ruling {
  const { status, failure, message } = reply;
  const score = protocol === "testlib" ? partialScore(reply) : undefined;
  if (score === "0") return { verdict: "WA", reason: message };
  if (score) {
    return {
      verdict: "FAIL",
      reason: `the checker gave a score, and the full one is not known: ${message}`,
    };
  }
  const isVerdict = status !== null && (protocol === "kattis" || !showsCrash(reply));
  const verdict = isVerdict ? VERDICTS[protocol][status] : undefined;
  if (verdict) {
    return { verdict, reason: message.replace(TESTLIB_LABEL, "") || "the checker gave no reason" };
  }
  const how = failure?.reason ?? "exited with code 0, and Kattis's protocol wants 42 or 43";
  return { verdict: "FAIL", reason: `the checker ${how}${message && `: ${message}`}` };
}
