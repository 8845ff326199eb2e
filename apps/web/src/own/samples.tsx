import { counted } from "@gridsmith/io";
import type { VNode } from "preact";
import { SourceBox } from "../controls/source-box.tsx";
import { work } from "../state/document.ts";
import { readForBox } from "../state/files.ts";
import { LONGEST_TEXT, type OwnSample } from "../state/work.ts";
import { setSource } from "./following.ts";

const BLANK: OwnSample = { input: "", output: "" };

function revise(at: number, part: keyof OwnSample, text: string): void {
  const all = work.samples.value;
  const samples = all.toSpliced(at, 1, { ...(all[at] ?? BLANK), [part]: text });
  setSource({
    samples: samples.slice(0, 1 + samples.findLastIndex((one) => one.input || one.output)),
  });
}

/** Samples that the user gives. There is always an empty pair of boxes for one more. */
export function Samples(): VNode {
  const found = work.found.value.length;
  return (
    <>
      <div class="title">
        <h2>Samples</h2>
        <p class="hint">
          {found > 0
            ? `${counted(found, "sample")} found in the statement.`
            : "They will do without a statement."}
        </p>
      </div>
      {[...work.samples.value, BLANK].map((sample, at) => (
        <div key={at} class="sample">
          {(["input", "output"] as const).map((part) => (
            <SourceBox
              key={part}
              label={`Sample ${at + 1} ${part}`}
              placeholder={at + found === 0 ? `Sample ${part}` : `Another ${part}`}
              rows={sample === BLANK && at + found > 0 ? 1 : 4}
              value={sample[part]}
              onText={(text) => revise(at, part, text)}
              onFile={(file) => readForBox(file, LONGEST_TEXT, (text) => revise(at, part, text))}
            />
          ))}
        </div>
      ))}
    </>
  );
}
