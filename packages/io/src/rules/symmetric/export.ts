import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { symmetric } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  symmetric,
  (variable): Exporting => ({
    python,
    testlib,
    write: (out) => out.require(`symmetric(${out.name(variable)})`),
  }),
);
