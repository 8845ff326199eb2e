import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { compare } from "./check.ts";

export const exporting: Half<Exporting> = half(
  compare,
  ({ left, sign, right }): Exporting => ({
    write: (out) =>
      out.require(out.compared(out.value(left), sign, out.value(right)), [left, right]),
  }),
);
