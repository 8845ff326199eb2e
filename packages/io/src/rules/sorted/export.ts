import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { sorted } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  sorted,
  (region, { spans }): Exporting => ({
    python,
    testlib,
    write(out) {
      const test = spans ? `${out.memory(region.variable, "Rising")}.goes_on` : "never_falls";
      out.require(`${test}(${out.region(region)})`);
    },
  }),
);
