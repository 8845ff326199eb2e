import type { RefObject, TextareaHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Lines of a text, from 0. */
export interface LineRange {
  readonly first: number;
  readonly count: number;
}

interface TextBoxProps extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  readonly label: string;
  readonly box?: RefObject<HTMLTextAreaElement | null>;
  /** Shaded, and scrolled to unless the user is at work in the box. */
  readonly shaded?: LineRange;
  /** Hears of the line, from 0, that the user has put the caret on. */
  onLine?(line: number): void;
  /** Takes a file that is dropped on the box. */
  onFile?(file: File): void;
}

/** A box of contest text. */
export function TextBox({ label, box, shaded, onLine, onFile, ...rest }: TextBoxProps): VNode {
  const own = useRef<HTMLTextAreaElement>(null);
  const ref = box ?? own;

  useLayoutEffect(() => {
    if (shaded && ref.current && ref.current !== document.activeElement)
      scrollToLines(ref.current, shaded);
  }, [shaded?.first]);

  function follow({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    const { value, selectionStart, selectionEnd } = currentTarget;
    if (selectionStart === selectionEnd)
      onLine?.(value.slice(0, selectionStart).split("\n").length - 1);
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || !onFile) return;
    event.preventDefault();
    onFile(file);
  }

  return (
    <textarea
      ref={ref}
      class="text"
      aria-label={label}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      style={{ "--first": shaded?.first ?? 0, "--count": shaded?.count ?? 0 }}
      onClick={follow}
      onKeyUp={(event) => /^(Arrow|Page)/.test(event.key) && follow(event)}
      onDrop={drop}
      {...rest}
    />
  );
}

export function scrollToLines(box: HTMLTextAreaElement, { first, count }: LineRange): void {
  const line = Number.parseFloat(getComputedStyle(box).lineHeight);
  const lowest = (first + count + 1.5) * line - box.clientHeight;
  box.scrollTop = Math.min((first - 1) * line, Math.max(box.scrollTop, lowest));
}
