import { type Signal, signal } from "@preact/signals";

/** Something to tell the user that belongs to no one pane, such as a damaged link. */
export interface Notice {
  readonly text: string;
  readonly bad?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

export const notice: Signal<Notice | undefined> = signal();

export function complain(text: string): void {
  notice.value = { text, bad: true };
}

/** Uses a part of the page that is fetched on demand, or says that it did not arrive. */
export function withPart<Part, T>(
  loading: Promise<Part>,
  use: (part: Part) => T,
): Promise<T | undefined> {
  return loading.then(use, () => void complainOfLoading("Part of the page"));
}

export function complainOfLoading(what: string): void {
  notice.value = {
    text: `${what} could not be loaded. Check the connection, then reload: your work is kept.`,
    bad: true,
    action: { label: "Reload", run: () => location.reload() },
  };
}
