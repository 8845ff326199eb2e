import type { WholeProblem } from "@gridsmith/testing";
import type { Body } from "./body.ts";
import { HEADINGS } from "./headings.ts";
import { findNamed } from "./names.ts";

type Folder = { body: Body };

const folders = import.meta.glob<Folder>("./problems/*/index.ts", { eager: true });

/** Every problem, loaded at once, for callers that cannot wait. See also `directory`. */
export const catalogue: readonly WholeProblem[] = HEADINGS.map((heading) => ({
  ...heading,
  ...folders[`./problems/${heading.id}/index.ts`].body,
}));

export function findProblem(name: string): WholeProblem {
  return findNamed(catalogue, name);
}
