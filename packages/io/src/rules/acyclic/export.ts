import type { Edges } from "../edges/edges.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ ends: [u, v] }: Edges, out: RuleWriter): void {
  const arrows = out.memory(u, "Arrows");
  out.requireAfterTurns(`${arrows}.add(${out.name(u)}, ${out.name(v)})`, `${arrows}.are_acyclic()`);
}
