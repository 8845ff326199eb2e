import type { ComponentProps, VNode } from "preact";
import { useRef } from "preact/hooks";
import { TextBox } from "./text-box.tsx";

interface SourceBoxProps extends ComponentProps<typeof TextBox> {
  readonly value: string;
  onText(text: string): void;
}

/**
 * A box whose edits are left to the browser to undo. Text that comes another way, as from a file,
 * gets a new element, as undoing the old one's edits would mix the old text into it.
 */
export function SourceBox({ onText, ...rest }: SourceBoxProps): VNode {
  const element = useRef({ text: rest.value, key: 0 });
  if (rest.value !== element.current.text)
    element.current = { text: rest.value, key: element.current.key + 1 };
  function input({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    element.current.text = currentTarget.value;
    onText(currentTarget.value);
  }
  return <TextBox key={element.current.key} onInput={input} {...rest} />;
}
