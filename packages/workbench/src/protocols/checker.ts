import type { Checker, Ruling, RunOptions, Text } from "@gridsmith/testing/judge";
import type { CheckerProtocol, Protocol } from "../host/runner.ts";
import { failsAssertion, KATTIS_EXIT, type ProcessEnd, showsCrash } from "./exit.ts";

/** By exit code. testlib's 4 is output after the answer, and its 8 an output that ends too soon. */
const VERDICTS: Record<Protocol, Partial<Record<number, Ruling["verdict"]>>> = {
  testlib: { 0: "AC", 1: "WA", 2: "PE", 4: "PE", 8: "PE" },
  kattis: { [KATTIS_EXIT.accepted]: "AC", [KATTIS_EXIT.rejected]: "WA" },
};

/** A ruling's reason goes without it. */
export const TESTLIB_LABEL: RegExp = /^(ok|wrong answer|wrong output format|unexpected eof)\b:?\s*/;

/** testlib's `_pc(N)` says this, and exits with code N, which would pass for another verdict. */
const PARTIAL_SCORE = /^partially correct \((\d+)\)/m;

/** How a checker's run ended, and what it had to say. */
export interface CheckerReply extends ProcessEnd {
  readonly message: string;
  /** By Kattis's protocol, it left a file with a score, and not the full one for certain. */
  readonly isScored?: boolean;
}

/** Runs a checker once, on an input, an output and an answer, as that protocol wants it called. */
export type CallChecker = (
  protocol: CheckerProtocol,
  texts: readonly Text[],
  options?: RunOptions,
) => Promise<CheckerReply>;

/** A checker of either kind. With no `protocol`, one that exits 42 or 43 is taken for Kattis's. */
export function asChecker(call: CallChecker, given?: CheckerProtocol): Checker {
  let known = given;
  return async (input, output, answer = "", options) => {
    const texts = [input, output, answer];
    if (known === "cph") return cphRuling(await call(known, texts, options));
    if (known) return rulingOf(known, await call(known, texts, options));
    const reply = await call("testlib", texts, options);
    // Kattis's own header aborts when it cannot write in its third argument.
    const mayBeKattis =
      reply.status !== 0 && reply.failure?.verdict !== "TLE" && partialScore(reply) === undefined;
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

function cphRuling(reply: CheckerReply): Ruling {
  const isRejection = reply.status && (!showsCrash(reply) || failsAssertion(reply));
  return rulingOf("testlib", isRejection ? { ...reply, status: 1, stderr: "" } : reply);
}

const partialScore = ({ stderr, message }: CheckerReply): string | undefined =>
  PARTIAL_SCORE.exec(`${stderr}\n${message}`)?.[1];

export function rulingOf(protocol: Protocol, reply: CheckerReply, role = "checker"): Ruling {
  const { status, failure, message } = reply;
  const score = protocol === "testlib" ? partialScore(reply) : undefined;
  if (score === "0") return { verdict: "WA", reason: message };
  if (score || (reply.isScored && status === KATTIS_EXIT.accepted)) {
    return {
      verdict: "FAIL",
      reason: `the ${role} gave a score, and the full one is not known: ${message}`,
    };
  }
  const isVerdict = status !== null && (protocol === "kattis" || !showsCrash(reply));
  const verdict = isVerdict ? VERDICTS[protocol][status] : undefined;
  if (verdict) {
    return { verdict, reason: message.replace(TESTLIB_LABEL, "") || `the ${role} gave no reason` };
  }
  const how = failure?.reason ?? "exited with code 0, and Kattis's protocol wants 42 or 43";
  return { verdict: "FAIL", reason: `the ${role} ${how}${message && `: ${message}`}` };
}
