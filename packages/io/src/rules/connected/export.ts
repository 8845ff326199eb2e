import type { RuleWriter } from "../validator.ts";
import type { Connected } from "./check.ts";

export function write({ variable, among }: Connected, out: RuleWriter): void {
  out.require(`connected(${out.name(variable)}, ${out.values(variable, among)})`);
}
