import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { prime } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  prime,
  (value): Exporting => ({
    python,
    testlib,
    write: (out) => out.require(`prime(${out.value(value)})`, [value]),
  }),
);
