import { apply, named } from "../../format/index.ts";
import type { Edges } from "../edges/edges.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ ends: [u, v] }: Edges, out: RuleWriter): void {
  const pair = (["min", "max"] as const).map((end) => out.value(apply(end, named(u), named(v))));
  out.require(out.compared(out.name(u), "!=", out.name(v)));
  out.require(`${out.memory(u, "Seen")}.is_new(${out.list(pair)})`);
}
