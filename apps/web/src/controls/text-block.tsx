import type { ComponentProps, VNode } from "preact";
import { TextBox } from "./text-box.tsx";

interface TextBlockProps extends Pick<ComponentProps<typeof TextBox>, "shaded" | "onLine"> {
  readonly label: string;
  readonly text: string;
  readonly mostRows?: number;
}

/** Contest text to read, in a box that the keyboard can scroll. */
export function ReadOnlyText({ text, mostRows = 12, ...rest }: TextBlockProps): VNode {
  const rows = Math.min(mostRows, text.slice(0, 5000).trimEnd().split("\n").length);
  return <TextBox readOnly rows={rows} value={text.trimEnd()} {...rest} />;
}
