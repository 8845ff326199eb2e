import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeEditorHandle, CodeEditorProps } from "./editor/props.ts";

export type { Mark } from "./editor/props.ts";

/** CodeMirror is fetched when first shown. If that fails, a plain box keeps the text editable. */
export function CodeEditor(props: CodeEditorProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditorHandle | undefined>(undefined);
  const latest = useRef(props);
  const [unavailable, setUnavailable] = useState(false);
  latest.current = props;

  useEffect(() => {
    import("./editor/editor.ts").then(
      ({ createEditor }) => {
        if (parent.current) editor.current = createEditor(parent.current, latest.current);
      },
      () => setUnavailable(true),
    );
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.update(props));

  if (!unavailable) return <div class="code-editor" style="min-height:9rem" ref={parent} />;
  return (
    <textarea
      class="text"
      rows={10}
      wrap="off"
      spellcheck={false}
      aria-label={props.label}
      value={props.value}
      onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
    />
  );
}
