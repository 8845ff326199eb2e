import type { RuleWriter } from "../validator.ts";
import type { Differ } from "./check.ts";

export function write({ left, right }: Differ, out: RuleWriter): void {
  const places = left.map((expr, at) => out.compared(out.value(expr), "!=", out.value(right[at])));
  out.require(out.anyOf(places), [...left, ...right]);
}
