import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { findEntry } from "@gridsmith/problems/directory";
import type { Problem } from "@gridsmith/testing";
import { type BoundsReached, generateAdmitted, generateTests } from "@gridsmith/testing/generate";
import type { Test } from "@gridsmith/testing/judge";

/** Functions cannot cross threads, so a catalogue problem comes as its id and its narrowed format. */
export interface SuiteOrder extends Pick<Problem, "id" | "format"> {
  readonly seed?: number;
  /** One random input in place of the suite. */
  readonly single?: boolean;
  readonly hasValidator: boolean;
}

/** Each is answered before the next is sent: a candidate with the validator's verdict. */
export type Message =
  | { readonly kind: "candidate"; readonly input: string }
  | { readonly kind: "test"; readonly test: Test }
  | { readonly kind: "warning"; readonly text: string }
  | { readonly kind: "bounds"; readonly bounds: BoundsReached }
  | { readonly kind: "done" };

const port = parentPort as MessagePort;
let answered: Promise<boolean> = Promise.resolve(false);

function send(message: Message): Promise<boolean> {
  answered = answered.then(async () => {
    port.postMessage(message);
    return (await once(port, "message"))[0];
  });
  return answered;
}

const { id, format, seed, single, hasValidator }: SuiteOrder = workerData;
const problem = id === undefined ? { format } : { ...(await findEntry(id).load()), format };
const options = {
  seed,
  validator: hasValidator ? (input: string) => send({ kind: "candidate", input }) : undefined,
  onWarning: (text: string) => send({ kind: "warning", text }),
  onBounds: (bounds: BoundsReached) => send({ kind: "bounds", bounds }),
};
const tests = single
  ? [{ name: "random", input: await generateAdmitted(problem, options) }]
  : generateTests(problem, options);
for await (const test of tests) await send({ kind: "test", test });
await send({ kind: "done" });
