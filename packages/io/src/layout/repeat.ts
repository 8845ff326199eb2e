import { type Count, evaluate, isCounted, type Repeat, show, type Value } from "../format/index.ts";
import { openEnded } from "../read/framing.ts";
import { plainTurns } from "../read/plain-turns.ts";
import { showWord } from "../symbol-set.ts";
import { indent, type LineKind } from "./line.ts";

export function showCount(count: Count): string {
  if (typeof count === "string") return count;
  return "times" in count ? show(count.times) : `until ${showWord(count.until)}`;
}

/** Turns that hold no text cost nothing to send, so their number is limited apart. */
const MOST_EMPTY_TURNS = 1_000_000;

export const repeat: LineKind<Repeat> = {
  reads: ({ body }, inner) => inner.reads(body),

  reader({ count, body }, reading, inner) {
    const { scanner, frame } = reading;
    const { slots } = frame;
    const readTurn = inner.reader(body, reading);
    const variables = inner.reads(body);
    const own = variables.map(({ slot }) => slot);
    const numbers = variables.filter(({ shape }) => shape.length === 0).length;
    const counted = isCounted(count);
    const size = counted ? reading.size(count.times) : undefined;
    const follows = counted ? undefined : openEnded(reading, count, "turn");
    const takePlain = counted ? plainTurns(reading, body) : undefined;
    return () => {
      const times = size ? size.value() : Infinity;
      if (size) reading.charge(times, numbers, size);
      const lists = own.map((): Value[] => []);
      for (let turn = 0; turn < times && (!follows || follows(turn)); turn++) {
        if (takePlain) turn += takePlain(lists, times - turn);
        if (turn === times) break;
        const before = scanner.passed();
        readTurn();
        if (times > MOST_EMPTY_TURNS && scanner.passed() === before) scanner.fail("one more turn");
        for (let at = 0; at < own.length; at++) lists[at].push(slots[own[at]]);
      }
      for (let at = 0; at < own.length; at++) slots[own[at]] = lists[at];
    };
  },

  print(line, printer, inner) {
    const { slots } = printer;
    const { count, body } = line;
    const own = printer.slotsIn(line, () => inner.reads(body));
    const lists = own.map((slot) => slots[slot] as Value[]);
    const times = lists[0]?.length ?? (isCounted(count) ? evaluate(count.times, printer.frame) : 1);
    for (let turn = 0; turn < times; turn++) {
      for (let at = 0; at < own.length; at++) slots[own[at]] = lists[at][turn];
      inner.print(body, printer);
    }
    for (let at = 0; at < own.length; at++) slots[own[at]] = lists[at];
    printer.closingLine(count);
  },

  show: ({ count, body }, inner) => [`repeat ${showCount(count)}`, ...indent(inner.show(body))],
};
