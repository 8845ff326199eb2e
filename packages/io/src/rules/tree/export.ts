import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { tree } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  tree,
  ({ ends: [u, v] }): Exporting => ({
    python,
    testlib,
    write: (out) => out.require(`${out.memory(u, "Forest")}.joins(${out.name(u)}, ${out.name(v)})`),
  }),
);
