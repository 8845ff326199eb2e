import type { RuleWriter } from "../validator.ts";
import type { AcyclicCells } from "./check.ts";

export function write({ variable, among }: AcyclicCells, out: RuleWriter): void {
  out.require(`holds_no_cycle(${out.name(variable)}, ${out.values(variable, among)})`);
}
