import {
  type Extension,
  type Range,
  StateEffect,
  type StateEffectType,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Mark } from "./props.ts";

export const setMarks: StateEffectType<readonly Mark[]> = StateEffect.define();

function* decorationsOf(mark: Mark, text: Text): Generator<Range<Decoration>> {
  const line = text.line(Math.max(1, Math.min(mark.line, text.lines)));
  // The style sheet shows the message. As an element between two lines, it would make CodeMirror
  // lose the line break when it reads back what was typed just before it.
  const attributes = mark.message ? { "data-message": mark.message } : undefined;
  yield Decoration.line({ class: `mark-${mark.kind}`, attributes }).range(line.from);
  if (mark.column !== undefined && line.length > 0) {
    const offset = Math.max(0, Math.min(mark.column, line.length) - 1);
    const length = /^\w+/.exec(line.text.slice(offset))?.[0].length ?? 1;
    const from = line.from + offset;
    yield Decoration.mark({ class: "mark-place" }).range(from, from + length);
  }
}

/** Marks follow their text through edits until new ones are set. */
export const marking: Extension = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!marks) return decorations.map(changes);
    return Decoration.set(
      marks.flatMap((mark) => [...decorationsOf(mark, newDoc)]),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
