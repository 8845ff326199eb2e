import type { RuleWriter } from "../validator.ts";
import type { OneOf } from "./check.ts";

export function conditionOf({ subject, sign, symbols }: OneOf, out: RuleWriter): string {
  const isOne = `one_of(${out.value(subject)}, ${out.symbols(symbols)})`;
  return sign === "=" ? isOne : out.not(isOne);
}

export function write(parts: OneOf, out: RuleWriter): void {
  out.require(conditionOf(parts, out), [parts.subject]);
}
