import { preference } from "./preference.ts";

/** What the page notes in an entry of the browser's history. */
export const entryFor = (document: string): object => ({ version: 2, document });

export const namedByEntry = (): string | undefined => history.state?.document;

/** The document and the address, as they were before the address was last rewritten. */
const beforeRewrite = preference("address", "sessionStorage");

export function rewriteAddress(fragment: string): void {
  beforeRewrite.set(namedByEntry() + location.hash);
  history.replaceState(history.state, "", fragment);
}

/** If the address is rewritten while a reload is on its way, Chromium loads the old one, unnamed. */
export function namedBeforeReload(): string | undefined {
  const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const [id, hash = ""] = beforeRewrite.get()?.split(/(?=#)/) ?? [];
  return type === "reload" && hash === location.hash ? id : undefined;
}
