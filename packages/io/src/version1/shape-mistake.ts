import type { core } from "zod/mini";
import type { Mistake } from "./mistake.ts";

const KEYS = {
  ints: '"ints" and "lines"',
  grid: '"grid", "rows", "cols", "cells" and "exactly"',
  matrix: '"matrix", "rows", "cols" and "values"',
  count: '"count" alone',
  until: '"until" alone',
  version: '"version", "cases" and "case"',
};

/** The most telling of zod's issues. A mistyped key explains the missing one, so it goes first. */
export function shapeMistake(
  issues: readonly core.$ZodIssue[],
  above: readonly PropertyKey[] = [],
): Mistake {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = [...above, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const known = Object.entries(KEYS).find(([key]) => key in (issue.input ?? {}));
    const fix = `is not a key here; use ${known?.[1] ?? KEYS.version}`;
    return { path: [...path, issue.keys[0]], fix };
  }
  if (issue.code === "invalid_key") return { path, fix: issue.issues[0].message };
  if (issue.code === "invalid_union") {
    const meant = issue.errors.find((branch) => wasMeant(branch, issue.input));
    if (meant) return shapeMistake(meant, path);
  }
  return {
    path,
    fix: issue.input === undefined ? `is missing; it ${issue.message}` : issue.message,
  };
}

/** Whether a union's branch failed on a detail, and not because the value is of another kind. */
function wasMeant(branch: readonly core.$ZodIssue[], input: unknown): boolean {
  return branch.every(({ code, path, input: found }) => {
    if (path.length === 0) return code !== "invalid_type" && code !== "invalid_value";
    const lacksItsKind = path.length === 1 && path[0] in KEYS && found === undefined;
    return typeof input === "object" && !lacksItsKind;
  });
}
