// Mutated files must give an answer or a located error, and nothing else. For a longer run:
//   FUZZ_RUNS=200000 FUZZ_SEED=2 npm run fuzz
import { readFileSync } from "node:fs";
import { parseVersion1 } from "@gridsmith/io/version1";
import { validateInput } from "@gridsmith/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadFormat, readCases } from "../../io/src/public.ts";
import { inChunks } from "../../io/test/support.ts";
import { check, generate, InputError, solve, validate } from "../../workbench/src/public.ts";
import { catalogue } from "../src/index.ts";

const runs = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 400),
  seed: Number(process.env.FUZZ_SEED ?? 1),
};
const timeout = 60_000 + 20 * runs.numRuns;

const PIECES = [
  ...'\n\r \t0129-.*#Xxc\0\u00a0\ufeff…"{}[],:',
  ...[
    "\r\n",
    "\n\n",
    "0 0\n",
    "99999999999",
    "1e9",
    "Input\n",
    "NO",
    "__proto__",
    "null",
    '"n"',
    "//",
  ],
].map((piece) => Buffer.from(piece));

function mutationsOf(text) {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...PIECES) },
    fc.uint8Array({ maxLength: 3 }),
  );
  const edit = fc.tuple(
    fc.noBias(fc.nat(9999)),
    fc.constantFrom(0, 0, 1, 1, 2, 11, 9999),
    fc.option(piece),
  );
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce((bytes, [place, removed, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([
        bytes.subarray(0, at),
        added ?? bytes.subarray(at - 9, at),
        bytes.subarray(at + removed),
      ]);
    }, Buffer.from(text)),
  );
}

function outcomeOf(work) {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(Math.min(error.line, error.column)).toBeGreaterThanOrEqual(1);
    expect(error.message).not.toMatch(/\p{Cc}/u);
    return { error: error.message };
  }
}

describe.each(catalogue)("$id", ({ id, samples: [sample] }) => {
  it("reads any input, the same at every chunk size", { timeout }, () => {
    const options = { maxCells: 100_000 };
    const property = fc.property(
      mutationsOf(sample.input),
      fc.integer({ min: 1, max: 40 }),
      (input, size) => {
        const whole = outcomeOf(() => solve(id, input, options));
        expect(outcomeOf(() => solve(id, inChunks(input, size), options))).toEqual(whole);
        const strict = validate(id, input);
        expect(validate(id, inChunks(input, size))).toEqual(strict);
        if (strict.valid) expect(whole.error).toBeUndefined();
      },
    );
    fc.assert(property, runs);
  });

  it("judges any output", { timeout }, () => {
    const property = fc.property(mutationsOf(sample.output), (output) => {
      const { verdict, reason } = check(id, sample.input, output);
      expect(["AC", "WA", "PE"]).toContain(verdict);
      expect(reason).not.toMatch(/\p{Cc}|undefined/u);
      if (check(id, sample.input, output, { strict: true }).verdict === "AC")
        expect(verdict).toBe("AC");
    });
    fc.assert(property, runs);
  });
});

describe.each(["maze", "range-sums", "closing-line", "end-of-file"])("%s.json", (name) => {
  const text = readFileSync(
    new URL(`../../io/test/stored/v1/${name}.json`, import.meta.url),
    "utf8",
  );

  it("loads as a usable format, or not at all", { timeout }, () => {
    const property = fc.property(mutationsOf(text), (file) => {
      const { value: format } = outcomeOf(() => parseVersion1(new TextDecoder().decode(file)));
      if (format) expect(validateInput({ format }, "")).toMatchObject({ valid: false, line: 1 });
    });
    fc.assert(property, runs);
  });

  it("reads any input, the same at every chunk size", { timeout }, async () => {
    const format = await loadFormat(text);
    const input = [1, 2, 3, 4, 5, 6]
      .map((seed) => generate(format, { seed }))
      .sort((a, b) => a.length - b.length)[1];
    const property = fc.property(mutationsOf(input), (bytes) => {
      const [whole, chunked] = [bytes, inChunks(bytes, 3)].map((source) =>
        outcomeOf(() => [...readCases(format, source)].length),
      );
      expect(chunked).toEqual(whole);
    });
    fc.assert(property, runs);
  });
});
