import { plus } from "../../format/index.ts";
import type { SizedEdges } from "../edges/edges.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ ends: [u, v], size }: SizedEdges, out: RuleWriter): void {
  const forest = out.memory(u, "Forest");
  out.requireAfterTurns(
    `${forest}.joins(${out.name(u)}, ${out.name(v)})`,
    out.compared(`${forest}.joined`, ">=", out.value(plus(size, -1))),
  );
}
