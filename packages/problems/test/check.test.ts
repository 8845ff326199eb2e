import { describe, expect, it } from "vitest";
import { check } from "../../workbench/src/public.ts";

const census = ["mine-census", "2\n1\n0\n2\n#0\n00\n"];
const fields = ["mine-fields", "1 2\n*.\n1 1\n.\n0 0\n"];
const strip = (k) => ["mine-strip", `1\n${k}\n`];
const click = (request) => ["one-click", `1\n${request}\n`];

describe("whitespace and junk", () => {
  it.each([
    ["CRLF and a byte order mark", census, "\ufeff0 1\r\n3 0\r\n", "AC", "AC"],
    ["trailing spaces", census, "0 1 \n3 0\n", "AC", "PE", "line 1: extra spaces"],
    [
      "no final line end",
      census,
      "0 1\n3 0",
      "AC",
      "PE",
      "line 2: no line end after the last line",
    ],
    ["a leading blank line", census, "\n0 1\n3 0\n", "AC", "PE", "line 1: an extra blank line"],
    ["all on one line", census, "0 1 3 0\n", "AC", "PE", "line 1: a missing line break"],
    [
      "a blank line after the last field",
      fields,
      "Field #1:\n*1\n\nField #2:\n0\n\n",
      "AC",
      "PE",
      "which UVa rejects",
    ],
    ["no blank line between fields", fields, "Field #1:\n*1\nField #2:\n0\n", "PE", "PE"],
    ["a wrong label", fields, "Field #0:\n*1\n\nField #1:\n0\n", "PE", "PE"],
    ["another valid field", strip(3), "YES\n2\n..\n.*\n", "AC", "AC"],
    ["another letter case", strip(3), "yes\n2\n*.\n..\n", "AC", "AC"],
    ["letter case in one-click", click("1 2 0"), "CASE #1:\n.C\n", "AC", "AC"],
    [
      "blank lines in one-click",
      click("2 2 1"),
      "Case #1:\n\nimpossible\n",
      "AC",
      "PE",
      "an extra blank line",
    ],
    ["extra output", census, "0 1\n3 0\n7\n", "WA", "WA"],
    ["missing answers", census, "0 1\n", "WA", "WA"],
    ["nothing", census, "", "WA", "WA"],
    ["NaN", census, "NaN 1\n3 0\n", "PE", "PE"],
    ["NUL bytes", census, "0\0 1\n3 0\n", "PE", "PE"],
    ["binary junk", census, Uint8Array.from([0x80, 0xff, 0, 7]), "PE", "PE"],
    ["UTF-16", census, Buffer.from("\ufeff0 1\n3 0\n", "utf16le"), "PE", "PE"],
    ["a width that is not there", strip(3), "YES\n999999999999\n*.\n..\n", "PE", "PE"],
  ])("%s", (_, [problem, input], output, lenient, strict, ...notes) => {
    const result = check(problem, input, output);
    expect([result.verdict, check(problem, input, output, { strict: true }).verdict]).toEqual([
      lenient,
      strict,
    ]);
    expect(result.notes).toEqual(
      notes.filter((note) => typeof note === "string").map((note) => expect.stringContaining(note)),
    );
  });
});

it.each([
  [census, "0 1\n3 1\n", "case 2: Q (the count of empty cells) should be 0, not 1"],
  [fields, "Field #1:\n*2\n", "case 1: row 1, column 2 should be 1, not 2"],
  [strip(8), "YES\n5\n.*.*.\n.....\n", "case 1: the empty cell at row 1, column 3 touches 2 mines"],
  [strip(8), "YES\n6\n*...*.\n......\n", "case 1: valid, but 6 columns where 5 are enough"],
  [strip(4), "YES\n2\n*.\n..\n", "case 1: 3 empty cells touch a mine, where k is 4"],
  [strip(5), "NO\n", "case 1: NO, but k = 5 has a field of 3 columns"],
  [strip(5), "YES\n-1\n", "case 1: a field cannot have -1 columns"],
  [
    click("1 3 1"),
    "Case #1:\nc*.\n",
    "case 1: the click leaves 1 safe cell covered, first row 1, column 3",
  ],
  [click("1 3 1"), "Case #1:\nc..\n", "case 1: the board has 0 mines where M is 1"],
  [click("1 3 1"), "Case #1:\ncc*\n", "case 1: the board has 2 clicks where it needs one"],
  [click("1 3 1"), "Case #1:\nImpossible\n", "case 1: Impossible, but such a board exists"],
  [
    ["mine-audit", "1 2\n*.\n"],
    "yes\n",
    "case 1: YES, but the dot at row 1, column 2 touches 1 mine",
  ],
])("names the first wrong case and the cause (%#)", ([problem, input], output, reason) => {
  expect(check(problem, input, output)).toMatchObject({ verdict: "WA", reason });
});

it("marks the offending cells", () => {
  const { cells } = check(...strip(8), "YES\n5\n.*.*.\n.....\n").given.picture;
  expect(cells.map((row) => row.map(({ marked }) => (marked ? "!" : "_")).join(""))).toEqual([
    "__!__",
    "__!__",
  ]);
});

it("blames the jury for a wrong answer file or an unreadable input", () => {
  expect(check(...census, "0 1\n3 0\n", { answer: "0 1\n3 1\n" }).verdict).toBe("FAIL");
  expect(check("mine-census", "2\n1\n0\n1\n?\n", "9 9\n").verdict).toBe("FAIL");
});

it("accepts exactly the right fields, of all with up to five columns", () => {
  const widths = { 1: 1, 3: 2, 5: 3, 6: 4, 8: 5 };
  for (let cols = 1; cols <= 5; cols++) {
    for (let bits = 0; bits < 4 ** cols; bits++) {
      const cells = [...bits.toString(2).padStart(2 * cols, "0")].map(Number);
      const touching = cells.map((mine, at) =>
        mine
          ? 0
          : cells.filter((other, to) => other && Math.abs((to % cols) - (at % cols)) <= 1).length,
      );
      const k = touching.filter(Boolean).length;
      const text = cells.map((mine) => ".*"[mine]).join("");
      const output = `YES\n${cols}\n${text.slice(0, cols)}\n${text.slice(cols)}\n`;
      const right = Math.max(...touching) === 1 && widths[k] === cols;
      expect(check(...strip(k || 1), output).verdict, output).toBe(right ? "AC" : "WA");
    }
  }
});
