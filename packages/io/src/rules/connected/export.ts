import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { connected } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  connected,
  ({ variable, among }): Exporting => ({
    python,
    testlib,
    write: (out) => out.require(`connected(${out.name(variable)}, ${out.values(variable, among)})`),
  }),
);
