import { describe, expect, it } from "vitest";
import { check, explain, solve, validate } from "../../workbench/src/public.ts";

const text = (lines) => `${lines.replaceAll("/", "\n")}\n`;
const walk = (steps) => text(steps === "NO" ? steps : `YES/${steps.length}/${steps}`);
const reason = (...args) => check(...args).reason.replace("case 1: ", "");
const drawn = ({ cells }) =>
  cells
    .map((row) => row.map(({ label, marked }) => (marked ? `[${label}]` : label)).join(""))
    .join("/");
const places = ({ cells }) => cells.map(({ row, col }) => `${row}${col}`).join(" ");

describe("labyrinth", () => {
  const maze = text("3 4/A..#/..../#.#B");

  it.each([
    ["RRDRD", "1 case"],
    ["DRRRD", "1 case"],
    ["NO", "NO, but B can be reached in 5 steps"],
    ["RRR", "step 3 walks into the wall at row 1, column 4"],
    ["DL", "step 2 leaves the map from row 2, column 1"],
    ["RRDR", "the path ends at row 2, column 4, but B is at row 3, column 4"],
    ["DRURDRD", "the path reaches B in 7 steps, but a shortest one takes 5"],
  ])("judges %s", (steps, expected) =>
    expect(reason("labyrinth", maze, walk(steps))).toBe(expected),
  );

  it.each([
    ["YES/4/RRDRD", "WA", "the length is given as 4, but the path has 5 steps"],
    ["YES/-1", "WA", "cannot have -1 steps"],
    ["YES/5", "WA", "ends where the path should be"],
    ["YES/5/RRdRD", "PE", "L, R, U or D as step 3"],
    ["YES/RRDRD", "PE", "the path's length"],
  ])("refuses %s", (output, verdict, expected) => {
    expect(check("labyrinth", maze, text(output))).toMatchObject({
      verdict,
      reason: expect.stringContaining(expected),
    });
  });

  it("draws a wrong path up to its fault, beside a right one", () => {
    const { given, right } = check("labyrinth", maze, walk("RRRDD"));
    expect(drawn(given.picture)).toBe("A..[#]/..../#.#B");
    expect(places(given.picture.paths[0])).toBe("00 01 02 03");
    expect(right.picture.paths[0].cells).toHaveLength(6);
  });

  it("spreads the wave, walks back and draws the path", () => {
    const { steps } = explain("labyrinth", text("2 4/A#.B/...#"));
    expect(steps.map(({ picture }) => drawn(picture))).toEqual([
      "A#.B/...#",
      "A#.B/1..#",
      "A#.B/123#",
      "A#4[5]/123#",
      "A#[4][5]/[1][2][3]#",
      "A#.B/...#",
    ]);
    expect(places(steps.at(-1).picture.paths[0])).toBe("00 10 11 12 02 03");
  });
});

describe("monsters", () => {
  const maze = text("4 6/###.##/.A...#/#.##M#/######");

  it.each([
    ["L", "1 case"],
    ["DUL", "1 case"],
    ["NO", "NO, but A can escape in 1 step"],
    ["RRU", "step 2 enters row 2, column 4, but a monster reaches this cell at step 2"],
    ["DUDUL", "step 4 enters row 2, column 2, but a monster reaches this cell at step 4"],
    ["R", "the path ends at row 2, column 3, which is not on the edge"],
    ["LL", "step 2 leaves the map from row 2, column 1"],
  ])("judges %s", (steps, expected) =>
    expect(reason("monsters", maze, walk(steps))).toBe(expected),
  );

  it("allows n×m steps and no more", () => {
    expect(reason("monsters", text("1 2/A."), walk("RL"))).toBe("1 case");
    expect(reason("monsters", text("1 2/A."), walk("RLR"))).toContain("where n×m allows 2");
  });

  it.each(["YES/0", "YES/0/"])("takes the empty path, written %s", (output) => {
    const result = check("monsters", text("1 2/AM"), text(output), { strict: true });
    expect(result).toMatchObject({ verdict: "AC", notes: [] });
  });

  it("shows a race that is lost, but never as the right answer", () => {
    const lost = text("3 5/##.##/#A.M#/#####");
    const last = explain("monsters", lost).steps.slice(-2);
    expect(last.map(({ picture }) => picture.paths.map(places))).toEqual([
      ["11 12 02"],
      ["13 12 02"],
    ]);
    expect(check("monsters", lost, walk("RU")).right.picture).toBeUndefined();
  });
});

describe("forest-queries", () => {
  const forest = text("3 2/*.*/**./.**/1 1 1 3/2 2 3 3");

  it("explains a sum by its four corners", () => {
    const last = explain("forest-queries", forest, { query: 2 }).steps.at(-1);
    expect(drawn(last.picture)).toBe("[1]1[2]/234/[2]4[6]");
    expect(last.text).toContain("6 - 2 - 2 + 1 = 3 trees");
  });

  it("draws the query that was answered wrongly", () => {
    const result = check("forest-queries", forest, text("3/3"));
    expect(result.reason).toContain("query 1 should be 2, not 3");
    expect(drawn(result.given.picture)).toBe("[*][.][*]/**./.**");
  });
});

it("names the cell of a watershed that is wrong or unreadable", () => {
  const land = text("1/1 3/2 5 2");
  expect(reason("watersheds", land, text("Case #1:/a b b"))).toBe(
    "row 1, column 2 should be a, not b",
  );
  expect(reason("watersheds", land, text("Case #1:/aab"))).toContain(
    'row 1, column 1, found "aab"',
  );
});

it("takes 26 basins and refuses 27", () => {
  const flat = (cols) => text(`1/1 ${cols}/${Array(cols).fill(0).join(" ")}`);
  expect(solve("watersheds", flat(26))).toMatch(/ y z\n$/);
  expect(() => solve("watersheds", flat(27))).toThrow("at most 26 basins, found 27");
  expect(validate("watersheds", flat(27)).valid).toBe(false);
});

it("adds up boxes past 32 bits, and refuses what could be rounded", () => {
  expect(solve("rabbit-house", text("1/1 3/5000000000 0 0"))).toBe("Case #1: 9999999997\n");
  expect(() => solve("rabbit-house", text(`1/1 3/${2 ** 52} 0 0`))).toThrow("for an exact total");
});

it.each([
  ["labyrinth", "1 2/A."],
  ["labyrinth", "1 3/ABA"],
  ["monsters", "1 2/.M"],
  ["forest-queries", "1 1/*/1 1 2 1"],
  ["forest-queries", "2 1/*./../2 1 1 1"],
  ["forest-queries", "1 1/*/0 1 1 1"],
  ["rabbit-house", "1/1 2/-5 0"],
])("says where an input of %s, %s, goes wrong", (problem, input) => {
  expect(() => solve(problem, text(input))).toThrow(/^line \d+, column \d+.*: expected/);
});
