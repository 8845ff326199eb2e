import type { Edges } from "../edges/edges.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ ends: [u, v] }: Edges, out: RuleWriter): void {
  out.require(`${out.memory(u, "Forest")}.joins(${out.name(u)}, ${out.name(v)})`);
}
