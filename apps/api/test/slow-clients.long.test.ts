import { once } from "node:events";
import { connect } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { startServer } from "../../../scripts/test-support.js";

const SOLVE = "/v1/problems/mine-strip/solve";
const request = (body, length = body.length) =>
  `POST ${SOLVE} HTTP/1.1\r\nHost: x\r\nContent-Length: ${length}\r\n\r\n${body}`;
/** Its answer of 12 MB is more than the system's buffers take. */
const LARGE = "1\n10000000\n";

async function serverWith(...args) {
  const server = await startServer(...args);
  onTestFinished(() => server.stop());
  /** A client that sends this and then reads nothing. */
  function deaf(text) {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
    onTestFinished(() => socket.destroy());
    socket.write(text);
    return socket;
  }
  const answered = (socket) => once(socket, "readable");
  const cutOff = () => server.log().split("client left").length - 1;
  return { ...server, deaf, answered, cutOff };
}

it("stops within 10 s of SIGINT, whatever its clients do", async () => {
  const { deaf, answered, stop } = await serverWith();
  deaf(request("1\n", 100));
  await answered(deaf(request(LARGE).repeat(3)));
  const codes = [];
  stop("SIGINT").then((code) => codes.push(code));
  await expect.poll(() => codes, { timeout: 10_000 }).toEqual([0]);
});

it("has a time limit on sending, and works on one request of a connection at a time", async () => {
  const { deaf, cutOff, stop, log } = await serverWith("--send-seconds=0.2");
  deaf(request(LARGE) + request("1\n4\n").repeat(20));
  await expect.poll(cutOff, { timeout: 15_000 }).toBe(1);
  expect(await stop("SIGTERM")).toBe(0);
  expect(log().trim().split("\n")).toHaveLength(1);
});

it("tells a client that stalls, in its headers or its body, that it was too slow", async () => {
  const { deaf } = await serverWith("--receive-seconds=0.2", "--max-seconds=1");
  const stalled = [`POST ${SOLVE} HTTP/1.1\r\nHo`, request("1\n", 100)];
  for (const reply of await Promise.all(stalled.map((start) => textOf(deaf(start))))) {
    expect(reply).toMatch(/^HTTP\/1.1 408 .*took too long to arrive/s);
  }
});

it("answers pipelined requests in order", async () => {
  const { deaf } = await serverWith();
  let text = "";
  deaf(request("1\n4\n") + request("x") + request("1\n3\n")).on("data", (piece) => {
    text += piece;
  });
  await expect
    .poll(() => text.match(/(?<=HTTP\/1.1 )\d+/g), { timeout: 15_000 })
    .toEqual(["200", "422", "200"]);
});

it("holds a bounded amount of unread replies, and gives their room to a client that reads", async () => {
  const { deaf, answered, cutOff, url } = await serverWith("--max-answer-bytes=13000000");
  for (let client = 0; client < 2; client++) await answered(deaf(request(LARGE)));
  // It is refused until the others have been stalled for long enough.
  const answer = () =>
    fetch(url + SOLVE, { method: "POST", body: LARGE }).then((got) => got.text());
  await expect.poll(async () => (await answer()).length, { timeout: 30_000 }).toBe(12_000_014);
  await expect.poll(cutOff, { timeout: 15_000 }).toBe(1);
});
