// Every route over the whole catalogue: held against the OpenAPI document, and against the library.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import * as library from "../../../dist/library/gridsmith.js";
import { root } from "../../../scripts/test-support.js";
import { call, document, replyTo, server } from "./api.ts";

it("is healthy, lists the catalogue, and describes itself", async () => {
  expect(await replyTo("/healthz")).toEqual({ status: "ok" });
  expect(await replyTo("/v1/problems")).toEqual(library.listProblems());
  expect(document.openapi).toBe("3.1.0");
  expect(Object.keys(document.paths)).toHaveLength(13);
});

it.each(["gzip", "identity"])("serves its viewer's script as %s", async (encoding) => {
  const headers = { "accept-encoding": encoding };
  const response = await fetch(`${server.url}/docs/swagger-ui-bundle.js`, { headers });
  expect(response.headers.get("content-type")).toContain("javascript");
  expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
  expect(await response.text()).toContain("SwaggerUIBundle");
});

describe.each(library.listProblems())("$id", (problem) => {
  const { id, aliases, samples } = problem;
  const [{ input, output }] = samples;
  const base = `/v1/problems/${(aliases[0] ?? id).toUpperCase()}`;

  it("shows and solves", async () => {
    const answer = library.solve(id, input);
    expect(await replyTo(base)).toEqual(problem);
    expect(
      await replyTo(`${base}/solve`, input, {
        "content-type": "application/x-www-form-urlencoded",
      }),
    ).toBe(answer);
    const solved = await replyTo(`${base}/solve`, { input });
    expect(solved.output).toBe(answer);
    expect(solved.cases.map(({ text }) => text).join("")).toBe(answer.replaceAll("\n\n", "\n"));
  });

  it("solves the same in a worker", async () => {
    expect(await replyTo(`${base}/solve`, input + "\n".repeat(20_000))).toBe(
      library.solve(id, input),
    );
  });

  it("explains", async () => {
    const explanation = library.explain(id, input);
    expect(await replyTo(`${base}/explain`, { input })).toEqual({ ...explanation, warnings: [] });
    expect(await replyTo(`${base}/explain?case=1`, input)).toContain(explanation.answer);
    expect(await replyTo(`${base}/explain`, input, { accept: "image/svg+xml" })).toMatch(/^<svg/);
  });

  it("gives verdicts, good and bad, as 200", async () => {
    for (const text of [input, `${input} `]) {
      const { status, value } = await call(`${base}/validate`, { input: text });
      expect([status, value]).toEqual([200, library.validate(id, text)]);
    }
    for (const text of [output, output.replace(/1|NO/, "0"), ""]) {
      const { status, value } = await call(`${base}/check`, { input, output: text });
      expect([status, value]).toEqual([200, library.check(id, input, text)]);
    }
  });

  it("generates", async () => {
    expect(await replyTo(`${base}/generate?seed=4`, "")).toBe(library.generate(id, { seed: 4 }));
    expect((await replyTo(`${base}/generate`, {})).input).toBe(library.generate(id));
  });
});

describe("errors", () => {
  const strip = "/v1/problems/mine-strip";

  it.each([
    [
      "/v1/problems/mine-stripe",
      undefined,
      { status: 404, detail: expect.stringContaining('did you mean "mine-strip"') },
    ],
    ["/v1/problems/%E0/solve", "", { status: 400 }],
    [`${strip}/solve`, "2\n4\nx\n", { status: 422, line: 3, column: 1, case: 2 }],
    [`${strip}/solve`, "", { status: 422, line: 1, case: null }],
    [`${strip}/check`, { input: "?", output: "" }, { status: 422, line: 1 }],
    [
      `${strip}/solve`,
      { input: 5 },
      { status: 400, detail: expect.stringContaining("body.input") },
    ],
    [`${strip}/solve`, { input: "1 4", program: "x" }, { status: 400 }],
    [`${strip}/check`, "1\n4\n", { status: 400, detail: expect.stringContaining("not JSON") }],
    [`${strip}/explain?case=2`, "1\n4\n", { status: 400 }],
    [
      `${strip}/explain`,
      "1\n100000\n",
      { status: 422, detail: expect.stringContaining("10,000 cells") },
    ],
    [`${strip}/generate?seed=`, "", { status: 400, detail: expect.stringContaining("query.seed") }],
  ])("%s with %j", async (path, body, expected) => {
    expect(await call(path, body)).toMatchObject({ status: expected.status, value: expected });
  });

  it.each([
    ["GET", `${strip}/solve`, 405, "POST"],
    ["DELETE", "/v1/problems", 405, "GET, HEAD"],
    ["GET", "/v2", 404, null],
    ["GET", `/${"a".repeat(20_000)}`, 431, null],
  ])("%s to a wrong address (%#)", async (method, path, status, allow) => {
    const response = await fetch(server.url + path, { method });
    expect([response.headers.get("content-type"), response.headers.get("allow")]).toEqual([
      "application/problem+json",
      allow,
    ]);
    expect(await response.json()).toMatchObject({ status });
  });

  it("lists a wrong method, an encoded body and a wait", async () => {
    expect((await call(`${strip}/solve`, "", {}, "PUT")).status).toBe(405);
    expect((await call("/healthz", undefined, {}, "DELETE")).status).toBe(405);
    const encoded = (name) => call(`${strip}/solve`, "1\n4\n", { "content-encoding": name });
    expect([(await encoded("snappy")).status, (await encoded("Identity")).status]).toEqual([
      415, 200,
    ]);
    const { responses } = document.paths["/v1/problems/{id}/solve"].post;
    for (const status of [429, 503])
      expect(responses[status].headers).toHaveProperty("Retry-After");
  });

  it("keeps the client's text inside the warning header", async () => {
    const { headers } = await call(`${strip}/solve`, "Eingabe ü%\n1\n4\n");
    expect(decodeURIComponent(headers.get("gridsmith-warning"))).toContain('"Eingabe ü%"');
  });
});

it("runs the curl examples of the docs", async () => {
  const page = readFileSync(join(root, "docs/api.md"), "utf8");
  const examples = [...page.matchAll(/^\$ (curl (?:.*\\\n)*.*)\n([^`]*?)```/gm)];
  expect(examples.length).toBeGreaterThan(4);
  for (const [, command, shown] of examples) {
    const script = command
      .replace("http://127.0.0.1:8080", server.url)
      .replace("curl", "curl --noproxy '*'");
    const { stdout } = await promisify(execFile)("sh", ["-c", script], { cwd: root });
    expect(stdout.trim()).toBe(shown.trim());
  }
});
