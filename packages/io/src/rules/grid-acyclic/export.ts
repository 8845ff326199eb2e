import type { RuleWriter } from "../validator.ts";
import type { Cells } from "./check.ts";

export function write({ variable, among }: Cells, out: RuleWriter): void {
  out.require(`holds_no_cycle(${out.name(variable)}, ${out.values(variable, among)})`);
}
