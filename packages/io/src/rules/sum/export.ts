import { variablesIn } from "../../format/expression.ts";
import type { RuleWriter } from "../validator.ts";
import type { Sum } from "./check.ts";

export function write({ term, sign, bound }: Sum, out: RuleWriter): void {
  out.requireAtEnd(out.compared(out.total(term), sign, out.value(bound)), variablesIn(bound));
}
