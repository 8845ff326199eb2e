import type { RuleWriter } from "../validator.ts";
import type { Tree } from "./check.ts";

export function write({ ends: [u, v] }: Tree, out: RuleWriter): void {
  out.require(`${out.memory(u, "Forest")}.joins(${out.name(u)}, ${out.name(v)})`);
}
