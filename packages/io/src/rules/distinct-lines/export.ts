import type { Rule } from "../../format/rule.ts";
import type { RuleWriter } from "../validator.ts";
import type { DistinctLines } from "./check.ts";

export function write({ variable, axis }: DistinctLines, out: RuleWriter, { spans }: Rule): void {
  const table = out.name(variable);
  if (spans) out.require(`${out.memory(variable, "Seen")}.is_new(${table}.cells)`);
  else out.require(`distinct_rows(${axis === "rows" ? table : `transposed(${table})`})`);
}
