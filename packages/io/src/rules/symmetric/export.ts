import type { Variable } from "../../format/tree.ts";
import type { RuleWriter } from "../validator.ts";

export function write(variable: Variable, out: RuleWriter): void {
  out.require(`symmetric(${out.name(variable)})`);
}
