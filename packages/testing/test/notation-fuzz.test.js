import { InputError, parseNotation } from "@gridsmith/io";
import { expect, it } from "vitest";
import { dice } from "./damage.js";
import { EFFORT, NOTATIONS } from "./samples.js";

const PIECES = [
  ..."repeat cases until to end either or of spaced blank if then and as decimals words for in sum count total border distinct rows prime path min".split(
    " ",
  ),
  ..."constructor __proto__ toString version: time-limit: 0 1 -1 2e5 1e99 1e999 2^64 0.5 n a S".split(
    " ",
  ),
  ...'( ) [ ] [*] .. , : " "" "z-a" \\ // ^ / % - * = != <= < ≤ − é 💣'.split(" "),
  ...["\n", "\n  ", "\r", "\t", " ", "\0", "\u00a0", "\ud800"],
];

function mutated(notation, random) {
  const tokens = notation.match(/\w+|"[^"\n]*"|[<>!]=|[\s\S]/g);
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const line = `${random.pick(random.pick(NOTATIONS).split("\n"))}\n`;
    const put = random.pick([
      random.pick(PIECES),
      random.pick(tokens),
      random.pick(tokens),
      line,
      "",
    ]);
    tokens.splice(random.below(tokens.length), random.below(2), put);
  }
  return tokens.join("");
}

/** "opened", "refused", or what is wrong with the way that it was refused. */
function outcome(text) {
  try {
    parseNotation(text);
    return "opened";
  } catch (error) {
    if (!(error instanceof InputError)) return error.stack;
    const line = text.split(/\r\n?|\n/)[error.line - 1];
    const placed = line !== undefined && error.column >= 1 && error.column <= line.length + 1;
    const readable = !/undefined|NaN|\[object|[\n\r\0]/.test(error.message);
    return placed && readable ? "refused" : error.message;
  }
}

it("opens a damaged format file, or refuses it in one line at a place in the file", () => {
  const random = dice(1);
  const tally = { opened: 0, refused: 0 };
  const faults = [];
  for (let tried = 0; tried < 1500 * EFFORT; tried++) {
    const text = mutated(random.pick(NOTATIONS), random);
    const result = outcome(text);
    if (result in tally) tally[result]++;
    else faults.push({ text, result });
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(Math.min(tally.opened, tally.refused)).toBeGreaterThan(100);
});

const bounded = (rule) => `n\n1 <= n <= 9\n${rule}\n`;
const nested = (depth) =>
  Array.from({ length: depth }, (_, at) => `${" ".repeat(at)}repeat 2\n`).join("");

it.each([
  ["size", bounded(`// ${"x".repeat(1e6)}`)],
  ["depth of brackets", bounded(`n <= ${"(".repeat(20_000)}9${")".repeat(20_000)}`)],
  ["depth of signs", bounded(`n >= ${"-".repeat(50_000)}1`)],
  ["depth of blocks", `${nested(300)}${" ".repeat(300)}${bounded("")}`],
  ["length of a sum", bounded(`${"n+".repeat(30_000)}n >= 1`)],
  ["exponent", bounded("n <= 10^10^10")],
  ["exponent of a literal", bounded("n <= 1e999999999")],
])("refuses a file past the limit of %s", (_, text) => {
  expect(outcome(text)).toBe("refused");
});
