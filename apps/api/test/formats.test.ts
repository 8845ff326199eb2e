// The routes for a client's own format: held against the OpenAPI document, and against the library.
import { expect, it, onTestFinished } from "vitest";
import * as library from "../../../dist/library/gridsmith.js";
import { startServer } from "../../../scripts/test-support.js";
import { call, replyTo } from "./api.ts";

const format = 'h w\nS[h][w] of ".#"\n1 <= h, w <= 9\ncount(S, "#") >= 1\n';
const own = { version: 2, notation: format };
const input = "2 3\n.#.\n...\n";
const statement = `Input
The first line contains two integers h and w (1 <= h, w <= 9).
Each of the next h lines contains w characters, each '.' or '#'.`;

it("infers a format that the other routes take", async () => {
  const inferred = await replyTo("/v1/formats/infer", { statement, samples: [input] });
  const inference = await library.inferFormat({ statement, samples: [{ input }] });
  expect(inferred).toEqual({ ...inference, format: inference.notation });
  const samples = [{ input, output: "1\n" }];
  expect(await replyTo("/v1/formats/infer?format=text", { statement, samples })).toBe(
    inferred.format,
  );
  const isValid = async (input) =>
    (await replyTo("/v1/formats/validate", { format: inferred.format, input })).valid;
  expect([await isValid(input), await isValid("1 10\n..........\n")]).toEqual([true, false]);
});

it("validates, with a format of either version", async () => {
  for (const input of ["1 1\n#\n", "1 1\n.\n", "1 1\n# \n"]) {
    const { status, value } = await call("/v1/formats/validate", { format, input });
    expect([status, value]).toEqual([200, library.validate(own, input)]);
  }
  const json = { version: 1, cases: "single", case: [{ ints: { n: [1, 9] } }] };
  const body = { format: JSON.stringify(json), input: "9\n" };
  expect(await replyTo("/v1/formats/validate?format=text", body)).toMatch(/^valid/);
});

it("generates", async () => {
  const expected = library.generate(own, { seed: 4 });
  expect((await replyTo("/v1/formats/generate", { format, seed: 4 })).input).toBe(expected);
  expect(await replyTo("/v1/formats/generate?seed=4", JSON.stringify({ format }))).toBe(expected);
});

it("explains", async () => {
  const explanation = await replyTo("/v1/formats/explain", { format, input });
  expect(explanation).toEqual({ ...library.explain(own, input), warnings: [] });
  const { cells } = explanation.steps.find(({ picture }) => picture).picture;
  expect(cells.map((row) => row.map(({ label }) => label).join(""))).toEqual([".#.", "..."]);
  expect(await replyTo("/v1/formats/explain?format=svg", { format, input })).toMatch(/^<svg/);
});

it.each([
  ["infer", {}, { status: 400 }],
  ["infer", { statement: "Good luck!" }, { status: 422 }],
  ["validate", { input }, { status: 400, detail: expect.stringContaining("body.format") }],
  ["validate", { format, input, program: "x" }, { status: 400 }],
  ["validate", { format: "n\n1 <= n <= m\n", input }, { status: 422, field: "format", line: 2 }],
  ["generate", { format: "" }, { status: 422, field: "format" }],
  ["explain", { format, input: "1 1\nx\n" }, { status: 422, line: 2, column: 1 }],
  ["explain", { format, input, case: 2 }, { status: 400 }],
])("refuses %s with %j", async (route, body, expected) => {
  const { value } = await call(`/v1/formats/${route}`, body);
  expect([value, value.field]).toMatchObject([expected, expected.field]);
});

it("ends a costly format at the time limit, and meanwhile answers every other request", async () => {
  const { url, stop } = await startServer("--workers=1", "--max-seconds=4");
  onTestFinished(() => stop());
  const post = (path, body) => fetch(`${url}/v1/${path}`, { method: "POST", body });
  // Each rule alone is within the limit for a "for".
  const rules = `n\n1 <= n <= 10^9\n${"for i in 1..n: i*i != 2*n*n\n".repeat(500)}`;
  let ended = false;
  const costly = post("formats/validate", JSON.stringify({ format: rules, input: "30000000\n" }));
  costly.then(() => {
    ended = true;
  });
  const others = [
    post("formats/generate", JSON.stringify({ format })),
    post("problems/mine-strip/solve", `1\n4${"\n".repeat(20_000)}`),
    fetch(`${url}/healthz`),
  ];
  for (const other of others) expect([(await other).status, ended]).toEqual([200, false]);
  expect(await (await costly).json()).toMatchObject({
    status: 503,
    detail: expect.stringContaining("limit of 4 s; the format may be too costly"),
  });
});

it("checks by an output block or an answer, and asks for one of them", async () => {
  const block = `${format}output\n  r c\nS[r][c] = "#"\n`;
  const check = (more) =>
    call("/v1/formats/check", { format: block, input, output: "1 2", ...more });
  expect((await check({})).value.verdict).toBe("AC");
  expect((await check({ output: "1 1" })).value).toMatchObject({ verdict: "WA", blame: "program" });
  expect((await check({ format, answer: "1 3" })).value).toMatchObject({ verdict: "WA", word: 2 });
  expect((await check({ format })).status).toBe(400);
});
