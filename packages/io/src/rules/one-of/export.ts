import type { RuleWriter } from "../validator.ts";
import type { OneOf } from "./check.ts";

export function write({ subject, sign, symbols }: OneOf, out: RuleWriter): void {
  const isOne = `one_of(${out.value(subject)}, ${out.symbols(symbols)})`;
  out.require(sign === "=" ? isOne : out.not(isOne), [subject]);
}
