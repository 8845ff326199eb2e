import type { Blank } from "../format/lines.ts";
import type { LineKind } from "./line.ts";

export const blank: LineKind<Blank> = {
  reads: () => [],
  reader:
    (_, { scanner }) =>
    () => {
      if (scanner.strict && !scanner.takeLineEnd()) scanner.fail("an empty line");
    },
  print: (_, printer) => printer.startLine().endLine(),
  show: () => ["blank"],
};
