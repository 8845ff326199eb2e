import { grouped } from "@gridsmith/io";
import { MAX_DRAWN_CELLS } from "@gridsmith/picture";
import type { VNode } from "preact";
import { work } from "../state/document.ts";
import { inputError, problem, shownCase } from "../state/reading.ts";

/** Stands where a picture of the case would, and says why there is none. */
export function NothingDrawn(): VNode {
  return <p class="placeholder">{reason()}</p>;
}

function reason(): string {
  if (!problem.value) return "An example is drawn here once there is a format.";
  if (work.file.value) return "A file this long is not drawn.";
  if (!work.text.value.trim()) return "There is no input yet.";
  if (inputError.value) return "Mend the input first.";
  if (!shownCase.value) return "There is no case to draw yet.";
  return `This case has over ${grouped(MAX_DRAWN_CELLS)} cells, too many to draw.`;
}
