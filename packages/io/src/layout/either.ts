import type { Either } from "../format/lines.ts";
import { wordsFollow } from "../read/fixed-words.ts";
import { showSymbols } from "../symbol-set.ts";
import { toBytes } from "../text.ts";
import { listed, quoted } from "../words.ts";
import { indent, type LineKind } from "./line.ts";

export const either: LineKind<Either> = {
  reads: ({ choice, branches }, inner) => [
    choice,
    ...branches.flatMap(({ body }) => inner.reads(body)),
  ],

  reader({ choice, branches }, reading, inner) {
    const { scanner, frame } = reading;
    const words = branches.map(({ word, wholeLine = word }) => wholeLine.split(" ").map(toBytes));
    const open = branches.findIndex(({ word }) => word === "");
    const readers = branches.map(({ body }) => inner.reader(body, reading));
    const variables = branches.flatMap(({ body }) => inner.reads(body));
    const expected = listed(
      branches.map(({ word }) => quoted(word)),
      "or",
    );
    return () => {
      scanner.skipWhitespace();
      let taken = words.findIndex(
        (word, at) =>
          at !== open && wordsFollow(scanner, word, branches[at].wholeLine !== undefined),
      );
      if (taken < 0) taken = open;
      if (taken < 0) scanner.fail(expected);
      if (choice.symbols) reading.marks[choice.slot].note(scanner);
      for (const { slot } of variables) frame.slots[slot] = undefined;
      frame.slots[choice.slot] = taken;
      readers[taken]();
    };
  },

  print({ choice, branches }, printer, inner) {
    inner.print(branches[printer.slots[choice.slot] as number].body, printer);
  },

  show({ choice: { name, symbols }, branches }, inner) {
    const first = symbols ? `either as ${name} of ${showSymbols(symbols)}` : "either";
    return branches.flatMap(({ body }, at) => [
      at === 0 ? first : "or",
      ...indent(inner.show(body)),
    ]);
  },
};
