import fc from "fast-check";
import { expect, it } from "vitest";
import { loadFormat, printCases, readCases } from "../../io/src/public.ts";
import { generate, generateSuite, stress, validate } from "../../workbench/src/public.ts";

const bounds = (least, span) =>
  fc
    .tuple(fc.integer({ min: least, max: 3 }), fc.integer({ min: 2, max: span }))
    .map(([min, more]) => [min, Math.max(min, 1) + more]);
const size = fc.constantFrom("n", "m", 1, 3);
const values = fc.oneof(
  bounds(-5, 1e9),
  fc.constantFrom([0, "m"], [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]),
);

const item = fc.oneof(
  fc
    .tuple(
      size,
      size,
      fc.constantFrom([".#"], ["o"], ["0123"], [".#SG", { S: 1 }], ["ab", { b: "m" }]),
    )
    .map(([rows, cols, [cells, exactly]]) => (at) => ({
      grid: `g${at}`,
      rows,
      cols,
      cells,
      exactly,
    })),
  fc.tuple(size, size, values).map(([rows, cols, values]) => (at) => ({
    matrix: `a${at}`,
    rows,
    cols,
    values,
  })),
  size.map((lines) => (at) => ({
    ints: { [`l${at}`]: [1, "n"], [`r${at}`]: [`l${at}`, "n"] },
    lines,
  })),
  values.map((range) => (at) => ({ ints: { [`k${at}`]: range } })),
);

const formats = fc
  .tuple(
    fc.oneof(
      fc.constantFrom("single", "eof", { until: "0 0" }, { until: "1" }),
      bounds(0, 4).map((count) => ({ count })),
    ),
    bounds(0, 9),
    fc.oneof(bounds(0, 9), fc.constant([0, "n"])),
    fc.array(item, { minLength: 1, maxLength: 3 }),
  )
  .map(([cases, n, m, items]) => ({
    version: 1,
    cases,
    case: [{ ints: { n, m } }, ...items.map((make, at) => make(at))],
  }))
  .map((format) => JSON.stringify(format));

function expectLegal(format, input) {
  expect(validate(format, input), input).toMatchObject({ valid: true });
  expect(printCases(format, [...readCases(format, input)])).toBe(input);
}

/** Some random formats have no legal case at all, as with more symbols than cells. */
function hasCases(format) {
  try {
    return Boolean(generate(format));
  } catch (error) {
    expect(error.message).toContain("found no case");
    return false;
  }
}

it("generates only legal inputs, which survive reading and printing", async () => {
  const property = fc.asyncProperty(formats, fc.nat(), async (file, seed) => {
    const format = await loadFormat(file);
    fc.pre(hasCases(format));
    for (const { input } of await generateSuite(format, { seed })) expectLegal(format, input);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

it("searches and shrinks through legal inputs only", async () => {
  let shrunk = 0;
  const property = fc.asyncProperty(formats, fc.nat(), async (file, seed) => {
    const format = await loadFormat(file);
    fc.pre(hasCases(format));
    const seen = new Set();
    const enough = { aborted: false };
    const program = (input) => {
      enough.aborted = seen.add(input).size > 200;
      return String(input.length > 40 && /[1-9#b]\n/.test(input.slice(20)));
    };
    const { counterexample } = await stress(format, program, {
      seed,
      reference: () => "false",
      signal: enough,
      time: 2,
    });
    for (const input of seen) expectLegal(format, input);
    if (counterexample) shrunk++;
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
  expect(shrunk).toBeGreaterThan(30);
});

const grid = { grid: "g", rows: "n", cols: "m", cells: ".#" };
const obstacles = { ints: { r: [1, "n"], c: [1, "m"] }, lines: "k" };

it.each([
  ["largest", "single", [{ ints: { n: [1, 2000], m: [1, 2000] } }, grid], /^2000 2000\n/],
  [
    "largest",
    "single",
    [{ ints: { n: [1, 1e9], m: [1, 1e9], k: [1, 5] } }, obstacles],
    /^1000000000 1000000000 5\n/,
  ],
  ["smallest", { until: "0 0" }, [{ ints: { n: [0, 100], m: [0, 100] } }, grid], /^[0-4] [0-4]\n/],
])("makes the %s test as near to its name as it can (%#)", async (kind, cases, items, header) => {
  const format = await loadFormat(JSON.stringify({ version: 1, cases, case: items }));
  const suite = await generateSuite(format);
  expect(suite.find(({ name }) => name.endsWith(kind)).input.slice(0, 40)).toMatch(header);
});
