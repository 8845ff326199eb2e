import type { Theme } from "@gridsmith/picture/render";
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { preference } from "./preference.ts";

const system = matchMedia("(prefers-color-scheme: dark)");
const chosen = preference("theme");
const wanted = (): Theme =>
  (chosen.get() ?? (system.matches ? "dark" : "light")) === "dark" ? "dark" : "light";
const current = signal(wanted());

/** Follows the system until it is set: a projector may want the other one. */
export const theme: ReadonlySignal<Theme> = current;

export function setTheme(next: Theme): void {
  chosen.set(next);
  current.value = next;
}

system.addEventListener("change", () => {
  current.value = wanted();
});
effect(() => {
  document.documentElement.dataset.theme = current.value;
});
