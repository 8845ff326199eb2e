const RANGE = /^([a-z]{2}|[A-Z]{2}|\d{2})$/;

/** One entry of a set as it is written: a symbol, or a range of them. */
export interface SymbolRun {
  readonly symbols: string;
  /** Set for a range that makes no sense, such as `z-a` or `a-Z`. */
  readonly mistaken?: string;
}

/** Reads what stands between the quotes. */
export function symbolRuns(written: string): SymbolRun[] {
  const runs = written.matchAll(/\\([\\"-])|([A-Za-z])-([A-Za-z])|(\d)-(\d)|[\s\S]/gu);
  return [...runs].map(([text, escaped, ...ends]) => {
    const [from, to] = ends.filter((end) => end !== undefined);
    if (from === undefined) return { symbols: escaped ?? text };
    if (!RANGE.test(from + to) || from > to) return { symbols: "", mistaken: text };
    const first = from.charCodeAt(0);
    const codes = Array.from({ length: to.charCodeAt(0) - first + 1 }, (_, at) => first + at);
    return { symbols: String.fromCharCode(...codes) };
  });
}

export function showWord(word: string): string {
  return `"${word.replace(/["\\]/g, "\\$&")}"`;
}

const RUNS = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
const SHORTEST_RANGE = 5;

/** With its quotes, so that reading it gives the same symbols in the same order. */
export function showSymbols(symbols: string): string {
  const escaped = showWord(symbols).replace(/(?<=[A-Za-z\d])-(?=[A-Za-z\d])/g, "\\-");
  return escaped.replace(/[a-z]+|[A-Z]+|\d+/g, (run) =>
    run.length >= SHORTEST_RANGE && RUNS.some((all) => all.includes(run))
      ? `${run[0]}-${run.at(-1)}`
      : run,
  );
}
