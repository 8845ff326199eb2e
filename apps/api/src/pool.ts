import type { ServerResponse } from "node:http";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Subject } from "./contracts.ts";
import type { Job } from "./job.ts";
import { RETRY_SOON, Refusal } from "./refusal.ts";
import type { Reply } from "./reply.ts";
import type { ServerSettings } from "./settings.ts";

/** Apart, so that a costly format holds up nothing of the catalogue's. */
export type Pools = Record<Subject, Pool>;

/** One for a costly format, and one ready for the next request. */
const READY_FOR_FORMATS = 2;
const IDLE_MS = 60_000;

/** The threads that do one subject's heavy work, and the bounded line for them. */
export class Pool {
  private readonly settings: ServerSettings;
  private readonly log: Logger;
  private readonly subject: Subject;
  private readonly size: number;
  private threads?: Piscina<Job, Reply>;
  private readonly admitted = new Set<ServerResponse>();

  constructor(subject: Subject, settings: ServerSettings, log: Logger) {
    this.settings = settings;
    this.log = log;
    this.subject = subject;
    this.size = subject === "format" ? settings.formatWorkers : settings.workers;
    // Many servers never see a format.
    if (subject === "problem") this.threads = this.startThreads();
  }

  /**
   * Gives a request its place in the line until its reply has been sent, so that the line also
   * bounds the bodies being received and the answers being sent.
   */
  admit(response: ServerResponse): void {
    if (this.admitted.has(response) || response.closed) return;
    if (this.admitted.size >= this.size + this.settings.maxQueue) {
      throw new Refusal(503, "the queue for heavy work is full", RETRY_SOON);
    }
    this.admitted.add(response);
    response.once("close", () => this.admitted.delete(response));
  }

  /** Runs the job until it is done, its time is up, or its client has left. */
  async run(job: Job, response: ServerResponse): Promise<Reply> {
    this.admit(response);
    const { maxSeconds } = this.settings;
    const controller = new AbortController();
    const stop = () => controller.abort();
    const timer = setTimeout(stop, maxSeconds * 1000);
    response.once("close", stop);
    if (response.closed) stop();
    try {
      this.threads ??= this.startThreads();
      return await this.threads.run(job, { signal: controller.signal });
    } catch (error) {
      if (controller.signal.aborted) {
        const advice = this.subject === "format" ? "; the format may be too costly" : "";
        const detail = `the work was not done within the limit of ${maxSeconds} s${advice}`;
        throw new Refusal(503, detail, RETRY_SOON);
      }
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      this.log.error("a worker ran out of memory and was replaced");
      throw new Refusal(503, "the work ran out of memory", RETRY_SOON);
    } finally {
      clearTimeout(timer);
      response.off("close", stop);
    }
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }

  private startThreads(): Piscina<Job, Reply> {
    const yielding = this.subject === "format";
    const threads = new Piscina<Job, Reply>({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: yielding ? Math.min(READY_FOR_FORMATS, this.size) : this.size,
      maxThreads: this.size,
      idleTimeout: IDLE_MS,
      workerData: { yielding },
      resourceLimits: { maxOldGenerationSizeMb: this.settings.workerHeapMib },
    });
    return threads.on("error", (error) => this.log.error({ err: error }, "an idle worker failed"));
  }
}
