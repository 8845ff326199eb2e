import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { differ } from "./check.ts";

export const exporting: Half<Exporting> = half(
  differ,
  ({ left, right }): Exporting => ({
    write(out) {
      const places = left.map((expr, at) =>
        out.compared(out.value(expr), "!=", out.value(right[at])),
      );
      out.require(out.anyOf(places), [...left, ...right]);
    },
  }),
);
