import type { ServerResponse } from "node:http";
import { RETRY_SOON, Refusal } from "./refusal.ts";
import { type Reply, send, sendHead } from "./reply.ts";
import type { ServerSettings } from "./settings.ts";

/** A reply up to this size goes into the system's buffers at once. A larger one goes in such pieces. */
const PIECE_BYTES: number = 1 << 16;
const LEAST_ROOM_BYTES: number = 1 << 25;
/** When room is short, a client that has taken nothing for this long loses its reply. */
const STALLED_MS = 1000;

/** Sends large replies. It bounds both the time that one may take and the memory that all hold. */
export class Outbox {
  private readonly room: number;
  private readonly seconds: number;
  private readonly unsent = new Map<ServerResponse, { bytes: number; movedAt: number }>();

  constructor({ maxAnswerBytes, sendSeconds }: ServerSettings) {
    this.room = Math.max(LEAST_ROOM_BYTES, 2 * maxAnswerBytes);
    this.seconds = sendSeconds;
  }

  send(response: ServerResponse, reply: Reply): void {
    if (reply.body.length <= PIECE_BYTES || response.closed) {
      send(response, reply);
      return;
    }
    const body = typeof reply.body === "string" ? Buffer.from(reply.body) : reply.body;
    this.makeRoom(body.length);
    const progress = { bytes: body.length, movedAt: performance.now() };
    const timer = setTimeout(() => response.destroy(), this.seconds * 1000);
    this.unsent.set(response, progress);
    response.once("close", () => {
      clearTimeout(timer);
      this.unsent.delete(response);
    });

    let sent = 0;
    const sendMore = () => {
      progress.movedAt = performance.now();
      const piece = body.subarray(sent, sent + PIECE_BYTES);
      sent += piece.length;
      if (sent === body.length) response.end(piece);
      else response.write(piece, (error) => error || sendMore());
    };
    sendHead(response, reply);
    sendMore();
  }

  private makeRoom(bytes: number): void {
    let needed = bytes;
    for (const each of this.unsent.values()) needed += each.bytes;
    for (const [response, { bytes, movedAt }] of this.unsent) {
      if (needed <= this.room) return;
      if (performance.now() - movedAt < STALLED_MS) continue;
      this.unsent.delete(response);
      response.destroy();
      needed -= bytes;
    }
    if (needed > this.room)
      throw new Refusal(503, "too many large replies are waiting to be read", RETRY_SOON);
  }
}
