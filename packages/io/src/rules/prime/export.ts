import type { Expr } from "../../format/expression.ts";
import type { RuleWriter } from "../validator.ts";

export function write(value: Expr, out: RuleWriter): void {
  out.require(`prime(${out.value(value)})`, [value]);
}
