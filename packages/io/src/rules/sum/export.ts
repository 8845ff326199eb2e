import { variablesIn } from "../../format/expression.ts";
import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { sum } from "./check.ts";

export const exporting: Half<Exporting> = half(
  sum,
  ({ term, sign, bound }): Exporting => ({
    write: (out) =>
      out.requireAtEnd(out.compared(out.total(term), sign, out.value(bound)), variablesIn(bound)),
  }),
);
