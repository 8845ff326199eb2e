import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { oneOf } from "./check.ts";

export const exporting: Half<Exporting> = half(
  oneOf,
  ({ subject, sign, symbols }): Exporting => ({
    write(out) {
      const isOne = `one_of(${out.value(subject)}, ${out.symbols(symbols)})`;
      out.require(sign === "=" ? isOne : out.not(isOne), [subject]);
    },
  }),
);
