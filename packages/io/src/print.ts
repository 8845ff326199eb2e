import { Frame } from "./format/evaluate.ts";
import type { FormatTree, Line } from "./format/tree.ts";
import type { Case } from "./format/values.ts";
import { LINES } from "./layout/index.ts";
import { Printer } from "./layout/printer.ts";
import { type Writer, written } from "./writer.ts";

/** Cases as a judge would lay them out. Reading the text back gives the same cases. */
export function printInput(format: FormatTree, cases: readonly Case[]): string {
  return written((out) => {
    const printer = new Printer(new Frame(format.variables.length), out);
    const load = (testCase: Case) => {
      for (const { name, slot } of format.variables) printer.slots[slot] = testCase[name];
      if (format.counter) printer.slots[format.counter.slot] = cases.length;
    };
    load(cases[0] ?? {});
    LINES.print(format.head, printer);
    for (const testCase of cases) {
      load(testCase);
      LINES.print(format.body, printer);
    }
    printer.closingLine(format.cases);
  });
}

/** Some lines, with the values that the frame holds. */
export function printLines(lines: readonly Line[], frame: Frame): string {
  return written((out) => LINES.print(lines, new Printer(frame, out)));
}

export function writeLine(out: Writer, numbers: readonly number[]): void {
  for (let index = 0; index < numbers.length; index++) {
    if (index > 0) out.text(" ");
    out.integer(numbers[index]);
  }
  out.endLine();
}
