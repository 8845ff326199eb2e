import { type Half, half } from "../kind.ts";
import type { Exporting } from "../validator.ts";
import { path } from "./check.ts";
import testlib from "./validator.h?raw";
import python from "./validator.py?raw";

export const exporting: Half<Exporting> = half(
  path,
  ({ variable, from, to, over }): Exporting => ({
    python,
    testlib,
    write(out) {
      const sets = [from, to, over].map((among) => out.values(variable, among));
      out.require(`path(${out.name(variable)}, ${sets.join(", ")})`);
    },
  }),
);
