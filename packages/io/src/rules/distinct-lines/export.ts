import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { distinctLines } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  distinctLines,
  ({ variable, axis }, { spans }): Exporting => ({
    python,
    testlib,
    write(out) {
      const table = out.name(variable);
      if (spans) out.require(`${out.memory(variable, "Seen")}.is_new(${table}.cells)`);
      else out.require(`distinct_rows(${axis === "rows" ? table : `transposed(${table})`})`);
    },
  }),
);
