/** A choice of the whole browser, or of one tab. It is read at once, before anything is drawn. */
export function preference(
  name: string,
  place: "localStorage" | "sessionStorage" = "localStorage",
): { get(): string | undefined; set(value: string): void } {
  const key = `gridsmith/v1/${name}`;
  const ifAllowed = <T>(use: () => T) => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  return {
    get: () => ifAllowed(() => window[place].getItem(key)) ?? undefined,
    set: (value) => ifAllowed(() => window[place].setItem(key, value)),
  };
}
