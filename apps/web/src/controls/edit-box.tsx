import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { redo, undo } from "../state/document.ts";
import { TextBox } from "./text-box.tsx";

/** Keys pressed with no longer a pause than this are undone together. */
const BURST_MS = 800;

export interface TextEdit {
  /** The same for all the edits that are undone together. */
  readonly gesture: unknown;
  readonly pasted: boolean;
  /** Nothing is left of the text that was there. */
  readonly replacesAll: boolean;
}

interface EditBoxProps extends ComponentProps<typeof TextBox> {
  readonly value: string;
  /** Has to make an undoable change. */
  onEdit(text: string, edit: TextEdit): void;
}

/**
 * A box for text that the page also writes. It uses the page's undo history, as the browser's own
 * knows nothing of what the page wrote, and would mix the old text into it.
 */
export function EditBox({ box, onEdit, ...rest }: EditBoxProps): VNode {
  const own = useRef<HTMLTextAreaElement>(null);
  const ref = box ?? own;
  const { value } = rest;
  const typed = useRef(value);
  const burst = useRef({ at: 0 });
  const replacesAll = useRef(false);

  // New text sends the caret to the end, so after Undo it is put back where the text changed.
  useLayoutEffect(() => {
    const before = typed.current;
    typed.current = value;
    if (value === before || ref.current !== document.activeElement) return;
    let same = 0;
    while (same < value.length && value.at(-1 - same) === before.at(-1 - same)) same++;
    ref.current?.setSelectionRange(value.length - same, value.length - same);
  }, [value]);

  function beforeInput(event: InputEvent): void {
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    replacesAll.current = selectionStart === 0 && selectionEnd >= typed.current.trimEnd().length;
    // Undo from a menu, or by shaking a phone.
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    (event.inputType === "historyUndo" ? undo : redo)();
  }

  function input(event: InputEvent): void {
    const pasted = event.inputType === "insertFromPaste";
    if (pasted || replacesAll.current || Date.now() - burst.current.at > BURST_MS)
      burst.current = { at: 0 };
    if (!pasted) burst.current.at = Date.now();
    typed.current = (event.target as HTMLTextAreaElement).value;
    onEdit(typed.current, { gesture: burst.current, pasted, replacesAll: replacesAll.current });
  }

  return <TextBox box={ref} data-page-undo onBeforeInput={beforeInput} onInput={input} {...rest} />;
}
