import type { RuleWriter } from "../validator.ts";
import type { PathRule } from "./check.ts";

export function write({ variable, from, to, over }: PathRule, out: RuleWriter): void {
  const sets = [from, to, over].map((among) => out.values(variable, among));
  out.require(`path(${out.name(variable)}, ${sets.join(", ")})`);
}
