import { computed } from "@preact/signals";
import { documentId, listedProblem, problemId, work } from "./document.ts";
import { namedByEntry, rewriteAddress } from "./entries.ts";
import { foundInput } from "./finding.ts";
import { type ShareLink, toFragment } from "./link.ts";
import { notice } from "./notice.ts";
import { LONGEST_TEXT } from "./work.ts";

/** Browsers limit how often the address may change, and a drag changes the input on every frame. */
const SETTLE_MS = 120;

const link = computed((): ShareLink => {
  const found = foundInput.value;
  const input = found ?? (work.file.value ? undefined : work.text.value);
  return {
    problem: problemId.value,
    selected: found === undefined ? work.selected.value : 0,
    input: input !== undefined && input.length <= LONGEST_TEXT ? input : undefined,
    format: listedProblem.value ? undefined : work.format.value,
  };
});

let timer: ReturnType<typeof setTimeout> | undefined;

export function showInAddress(): void {
  clearTimeout(timer);
  const [id, from, shown] = [documentId.value, location.hash, link.value];
  timer = setTimeout(async () => {
    const fragment = await toFragment(shown);
    const hasMovedOn = shown !== link.value || id !== namedByEntry() || from !== location.hash;
    if (!hasMovedOn && fragment !== from) rewriteAddress(fragment);
  }, SETTLE_MS);
}

export async function linkToCopy(withPrograms: boolean): Promise<string> {
  if (link.value.input === undefined)
    notice.value = { text: "The link leaves out the input, which is too long." };
  else if (foundInput.value !== undefined)
    notice.value = { text: "The link holds the input that the search found." };
  const programs = withPrograms ? work.programs.value : undefined;
  return new URL(await toFragment({ ...link.value, programs }), location.href).href;
}
