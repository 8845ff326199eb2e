import { counted } from "@gridsmith/io";
import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { PAGE_LANGUAGES } from "../languages.ts";
import type { SearchProgress } from "../search/session.ts";

/** Takes the signal, so that only this is drawn again ten times a second. */
export function ProgressBar({
  of,
}: {
  of: ReadonlySignal<SearchProgress | undefined>;
}): VNode | null {
  if (!of.value) return null;
  const [text, share] = wordsFor(of.value);
  return (
    <div class="working">
      <progress key={share === undefined} aria-label={text} value={share} />
      <span class="hint">{text}</span>
    </div>
  );
}

function wordsFor(progress: SearchProgress): [string, number?] {
  if (progress.stage === "loading") {
    const { language, share = 1 } = progress;
    const { name } = PAGE_LANGUAGES[language];
    return share < 1
      ? [`Downloading ${name}: ${Math.floor(share * 100)}%`, share]
      : [`Starting ${name}`];
  }
  const { failingBytes, passedCases, share } = progress;
  if (failingBytes) return [`Found a failure. Shrinking it: ${counted(failingBytes, "byte")}`];
  return [`Searching: ${counted(passedCases, "case")} passed`, passedCases > 0 ? share : undefined];
}
