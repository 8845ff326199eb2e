import type { RuleWriter } from "../validator.ts";
import type { Walk } from "./check.ts";

export function write({ variable, from, to, over, steps }: Walk, out: RuleWriter): void {
  const sets = [from, to, [...from, ...to, ...over]].map((among) => out.values(variable, among));
  out.require(`walk(${out.name(variable)}, ${sets.join(", ")}, ${out.name(steps)})`);
}
