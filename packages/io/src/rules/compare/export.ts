import type { Fact } from "../../format/comparison.ts";
import type { RuleWriter } from "../validator.ts";

export function write({ left, sign, right }: Fact, out: RuleWriter): void {
  out.require(out.compared(out.value(left), sign, out.value(right)), [left, right]);
}
