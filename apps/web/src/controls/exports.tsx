import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { complain, complainOfLoading } from "../state/notice.ts";

interface CopyProps {
  readonly label: string;
  /** The whole name, where `label` is cut short. */
  readonly name?: string;
  text(): string | Promise<string>;
}

export function CopyButton({ label, name, text }: CopyProps): VNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(await text());
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      complain("The browser would not copy. It allows that only on https pages and on localhost.");
    }
  }
  return (
    <button type="button" aria-label={copied ? undefined : name} aria-live="polite" onClick={copy}>
      {copied ? "Copied" : label}
    </button>
  );
}

interface ExportsProps {
  readonly what: string;
  readonly fileName: string;
  /** Puts `what` on the buttons themselves, where no heading beside them says it. */
  readonly named?: boolean;
  readonly type?: string;
  content(): string | Blob | Promise<string>;
}

export function Exports({ what, fileName, named, type, content }: ExportsProps): VNode {
  const suffix = named ? ` ${what}` : "";
  const save = () =>
    Promise.all([content(), import("../state/files.ts")]).then(
      ([made, { download }]) => download(fileName, made, type),
      () => complainOfLoading(`The ${what}`),
    );
  return (
    <div class="actions quiet">
      <CopyButton
        label={`Copy${suffix}`}
        name={`Copy ${what}`}
        text={async () => new Blob([await content()]).text()}
      />
      <button type="button" aria-label={`Download ${what}`} onClick={save}>
        Download{suffix}
      </button>
    </div>
  );
}
