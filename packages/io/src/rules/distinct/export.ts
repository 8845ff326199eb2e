import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { distinct } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  distinct,
  (regions, { spans }): Exporting => ({
    python,
    testlib,
    write(out) {
      const test = spans ? `${out.memory(regions[0].variable, "Seen")}.is_new` : "distinct";
      out.require(`${test}(${out.list(regions.map(out.region))})`);
    },
  }),
);
