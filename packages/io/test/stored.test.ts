// Format files as users stored them, with what release 01f9548 read by each. They are never edited.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseFormatFile } from "../src/index.ts";
import { InputError, loadFormat, printCases, readCases } from "../src/public.ts";

const stored = (path) => readFileSync(new URL(`stored/${path}`, import.meta.url), "utf8");

/** A table as "1 2/3 4", and anything else as JSON holds it. */
function plain(_, value) {
  if (typeof value === "bigint") return String(value);
  if (!value?.get) return value;
  const row = (_, at) =>
    Array.from({ length: value.cols }, (_, col) => value.get(at, col)).join(" ");
  return Array.from({ length: value.rows }, row).join("/");
}

function orRefusal(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `refused at line ${error.line}`;
  }
}

describe.each(["v1", "v2"])("%s", (version) => {
  const readings = stored(`${version}/readings.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  it.each(readings)("$file reads $input as it did", async ({ file, input, strict, lenient }) => {
    const format = await loadFormat(stored(`${version}/${file}`));
    const printed = orRefusal(() =>
      printCases(format, [...readCases(format, input, { strict: true })]),
    );
    expect(printed).toBe(strict === "legal" ? input : strict);
    const cases = orRefusal(() => [...readCases(format, input)]);
    expect(JSON.parse(JSON.stringify(cases, plain))).toEqual(lenient);
  });
});

it("keeps the settings and the doubts of the notation", async () => {
  expect(await parseFormatFile(stored("v2/layout.format"))).toMatchObject({
    settings: {
      timeLimit: 1.5,
      memoryLimit: 64,
      letterCase: "any",
      tolerance: 1e-6,
      answers: "many",
    },
    doubts: { guessed: ["0 <= big <= 10^18"], unstated: ["the robot never leaves the board"] },
  });
});
