import type { EdgesWithWay } from "../edges/ways.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ ends: [u, v], way }: EdgesWithWay, out: RuleWriter): void {
  const roads = out.memory(u, "Roads");
  out.requireAfterTurns(
    `${roads}.add(${out.name(u)}, ${out.name(v)})`,
    `${roads}.lead(${out.value(way.from)}, ${out.value(way.to)})`,
  );
}
