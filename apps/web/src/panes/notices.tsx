import type { VNode } from "preact";
import { notice } from "../state/notice.ts";
import { unsaved } from "../state/storage.ts";

function dismiss(): void {
  notice.value = undefined;
}

/** Fixed to the foot of the window, so that it is seen wherever the page is scrolled to. */
export function Notices(): VNode {
  const { text, bad, action } = notice.value ?? {};
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {text && (
        <div class={bad ? "notice bad" : "notice"}>
          <p role={bad ? "alert" : undefined}>{text}</p>
          {action && (
            <button type="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </div>
      )}
    </aside>
  );
}

export function Unsaved(): VNode | null {
  if (!unsaved.value) return null;
  return (
    <p class="message warn unsaved" role="alert">
      This browser will not store your work, so it is lost if you reload or close this tab. Copy or
      download what you want to keep.
    </p>
  );
}
