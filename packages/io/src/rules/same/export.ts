import type { Expr } from "../../format/index.ts";
import type { RuleWriter } from "../validator.ts";

export function write(expr: Expr, out: RuleWriter): void {
  out.require(`as_in_answer(${out.value(expr)})`, [expr]);
}
