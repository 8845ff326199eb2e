import type { EdgesWithWay } from "../edges/ways.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ ends: [u, v], way }: EdgesWithWay, out: RuleWriter): void {
  const forest = out.memory(u, "Forest");
  const [one, other] = [way.from, way.to].map((end) => `${forest}.part_of(${out.value(end)})`);
  out.requireAfterTurns(
    `${forest}.joins(${out.name(u)}, ${out.name(v)})`,
    out.compared(one, "=", other),
  );
}
