import { anotherId } from "./records.ts";
import type { StoredWork } from "./storage.ts";
import { OWN } from "./work.ts";

type Document = [id: string, work: StoredWork];

/** Version 1 had a record for each field, under `v1/PROBLEM/FIELD`. */
export function documentsOfVersion1(keys: string[], values: unknown[]): Document[] {
  const problems = new Map<string, StoredWork>();
  for (const [at, key] of keys.entries()) {
    const [, problem, field] = key.split("/");
    if (field !== "origin" && values[at] !== undefined)
      problems.set(problem, { ...problems.get(problem), [field]: values[at] });
  }
  return [...problems].flatMap(([id, work]) => (id === OWN ? ownDocuments(work) : [[id, work]]));
}

/** Version 1 had one own problem. Those that it had replaced lay in its undo history. */
function ownDocuments(work: StoredWork): Document[] {
  const [past, ...earlier] = cutAtOtherProblems(work, "past");
  const [future, ...later] = cutAtOtherProblems(work, "future");
  const others = [...earlier.reverse(), ...later].filter(
    (other) => other.statement || other.format || other.text || other.samples?.length,
  );
  return [
    [OWN, { ...past, future: future.future }],
    ...others.map((other): Document => [anotherId(OWN), other]),
  ];
}

/** `work`, and each problem that Undo or Redo would reach from it, each with its own steps only. */
function cutAtOtherProblems(work: StoredWork, way: "past" | "future"): StoredWork[] {
  const steps = work[way] ?? [];
  const cut = steps.findLastIndex((step) => "statement" in step);
  const here = { ...work, [way]: steps.slice(cut + 1) };
  if (cut < 0) return [here];
  // The programs are the present problem's, unless a step says otherwise. No step held a file.
  const start = { ...work, programs: undefined, file: undefined, fileName: undefined };
  const there = Object.assign(start, ...steps.slice(cut).reverse(), { past: [], future: [] });
  return [here, ...cutAtOtherProblems({ ...there, [way]: steps.slice(0, cut) }, way)];
}
