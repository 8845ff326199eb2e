import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { SERVER, startServer } from "../../../scripts/test-support.js";

async function serverWith(...args) {
  const server = await startServer(...args);
  onTestFinished(() => server.stop());
  const post = (path, body, options) =>
    fetch(`${server.url}/v1/problems/${path}`, { method: "POST", body, ...options });
  return { ...server, post };
}

const manyCases = (count) => `${count}\n${"1 1 0\n".repeat(count)}`;
/** Too long to finish within a test, yet within every limit on size. */
const ENDLESS = ["one-click/solve?format=json", manyCases(2_500_000)];
const ROOMY = "--max-answer-bytes=500000000";
const MODERATE = ["one-click/solve", manyCases(5000)];

async function expectRefusal(reply, status, detail) {
  const response = await reply;
  expect(await response.json()).toMatchObject({ status, detail: expect.stringContaining(detail) });
  return response;
}

describe("sizes", () => {
  it("has the stated defaults", async () => {
    const { post } = await serverWith();
    await expectRefusal(
      post("mine-strip/solve", Buffer.alloc(2 ** 24 + 1)),
      413,
      "16,777,216 bytes",
    );
    await expectRefusal(
      post("one-click/solve", `9999\n${"500 500 0\n".repeat(9999)}`),
      413,
      "67,108,864 bytes",
    );
    await expectRefusal(post("one-click/solve", "1\n30000 30000 0\n"), 413, "33,554,432 cells");
    expect((await (await post("mine-strip/solve", "1\n10000000\n")).text()).length).toBe(
      12_000_014,
    );
  });

  it("takes a setting for each", async () => {
    const { post } = await serverWith(
      "--max-body-bytes=20",
      "--max-answer-bytes=30",
      "--max-cells=100",
    );
    const unannounced = { duplex: "half" };
    await expectRefusal(post("mine-strip/solve", "1\n4".padEnd(21)), 413, "20 bytes");
    await expectRefusal(
      post("mine-strip/solve", new Blob(["1\n4".padEnd(21)]).stream(), unannounced),
      413,
      "20 bytes",
    );
    await expectRefusal(post("mine-strip/solve", "1\n50\n"), 413, "30 bytes");
    await expectRefusal(post("mine-census/solve", "1\n11\n"), 413, "100 cells");
    expect(await (await post("mine-strip/solve", "1\n4".padEnd(20))).text()).toBe("NO\n");
  });
});

describe("heavy work", () => {
  it("stops when its time is up", async () => {
    const { post } = await serverWith("--max-seconds=0.2", ROOMY);
    await expectRefusal(post(...ENDLESS), 503, "limit of 0.2 s");
  });

  it("fills a bounded queue, holds up no small request, and stops when its client leaves", async () => {
    const { post, url, log } = await serverWith(
      "--workers=1",
      "--max-queue=0",
      "--max-seconds=100",
      ROOMY,
    );
    let answered = false;
    const [path, body] = ENDLESS;
    const endless = request(`${url}/v1/problems/${path}`, { method: "POST" }, () => {
      answered = true;
    }).on("error", () => {});
    // No buffer of the system's takes all of it, so the server has let it in by then.
    await once(endless.end(body), "finish");
    const refusal = await expectRefusal(post(...MODERATE), 503, "queue");
    expect(refusal.headers.get("retry-after")).toBe("1");
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    expect(await (await post("mine-strip/solve", "1\n4\n")).text()).toBe("NO\n");
    expect(answered).toBe(false);

    endless.destroy();
    await expect.poll(log, { timeout: 5000 }).toContain("client left");
    expect((await post(...MODERATE)).status).toBe(200);
  });

  it("loses one request to a worker that dies", async () => {
    const { post } = await serverWith(
      "--workers=1",
      "--worker-heap-mib=24",
      "--max-seconds=50",
      ROOMY,
    );
    await expectRefusal(post(...ENDLESS), 503, "ran out of memory");
    expect((await post(...MODERATE)).status).toBe(200);
  });

  it("is finished and sent whole after SIGTERM", async () => {
    const { post, stop, url } = await serverWith();
    const response = await post("mine-strip/solve", `4\n${"10000000\n".repeat(4)}`);
    const stopped = stop("SIGTERM");
    await expect
      .poll(
        () =>
          fetch(`${url}/healthz`).then(
            () => "open",
            () => "closed",
          ),
        { timeout: 5000 },
      )
      .toBe("closed");
    expect((await response.text()).length).toBe(4 * 12_000_014);
    expect(await stopped).toBe(0);
  });
});

it.each([
  [[], [200, 200, 429, 429]],
  [["--trust-proxy=1"], [200, 200, 429, 200]],
])("limits the rate for each client, with %j", async (args, expected) => {
  const { url } = await serverWith("--rate-limit=2", ...args);
  const statuses = [];
  for (const client of ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"]) {
    const { status, headers } = await fetch(`${url}/v1/problems`, {
      headers: { "x-forwarded-for": client },
    });
    statuses.push(status);
    if (status === 429) expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
  }
  expect(statuses).toEqual(expected);
  for (const path of ["/healthz", "/healthz?x=1", "/healthz/"])
    expect((await fetch(url + path)).status).toBe(200);
});

it.each([
  [[], null],
  [["--cors=https://a.example, https://b.example"], "https://b.example"],
])("sends helmet's headers, and CORS only as in %j", async (args, allowed) => {
  const { url } = await serverWith(...args);
  const { headers } = await fetch(`${url}/healthz`, { headers: { origin: "https://b.example" } });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(headers.get("access-control-allow-origin")).toBe(allowed);
  expect(headers.get("content-security-policy")).toContain("default-src 'self'");
});

it("logs each request without its body", async () => {
  const { post, stop, log } = await serverWith();
  await (await post("mine-strip/solve", "1\nsecret\n")).text();
  await stop("SIGTERM");
  expect(JSON.parse(log())).toMatchObject({
    method: "POST",
    path: "/v1/problems/mine-strip/solve",
    status: 422,
  });
  expect(log()).not.toContain("secret");
});

it("says when its port is taken", async () => {
  const { port } = new URL((await serverWith()).url);
  expect(spawnSync(process.execPath, [SERVER, "--port", port], { encoding: "utf8" })).toMatchObject(
    {
      status: 2,
      stderr: `gridsmith-server: port ${port} on 127.0.0.1 is in use; choose another with --port\n`,
    },
  );
});
