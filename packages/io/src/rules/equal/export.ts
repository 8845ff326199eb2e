import type { RuleWriter } from "../validator.ts";
import type { Equal } from "./check.ts";

export function write({ left, sign, right }: Equal, out: RuleWriter): void {
  const other =
    typeof right === "string"
      ? [1, right.length, out.symbols(right)]
      : ["rows", "cols", "cells"].map((member) => `${out.name(right)}.${member}`);
  const isEqual = `equals_table(${out.name(left)}, ${other.join(", ")})`;
  out.require(sign === "=" ? isEqual : out.not(isEqual));
}
