import { readTerm, type Term, type Vocabulary } from "./term.ts";
import { type FormulaToken, tokenize } from "./tokens.ts";

/** A comparison such as `1 ≤ n, m ≤ 100`: lists of expressions, with a relation between each two. */
export interface Chain {
  readonly lists: readonly (readonly string[])[];
  readonly relations: readonly string[];
  readonly doubtful: boolean;
  readonly start: number;
  readonly end: number;
}

const RELATIONS: Readonly<Record<string, string>> = {
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "<": "<",
  ">": ">",
  "=": "=",
};

type Placed = Term & { readonly start: number; readonly end: number };

export const isConstant = (text: string): boolean =>
  !/[A-Za-z]/.test(text.replace(/\de\d|"."/g, ""));

const relationOf = (token: FormulaToken | undefined): string | undefined =>
  token?.kind === "sign" ? RELATIONS[token.text] : undefined;

/** Where a list between two relations ends one chain and starts the next, as in `n ≤ 9, 1 ≤ m`. */
function breakIn(
  list: readonly Placed[],
  before: readonly Placed[][],
  turns: boolean,
): number | undefined {
  if (list.length < 2) return undefined;
  const constant = list.findIndex(({ text }) => isConstant(text));
  if (constant >= 0) return Math.max(constant, 1);
  if (turns) return 1;
  // `x_1 ≤ x_2, y_1 ≤ y_2` is two chains, and `l ≤ x, y ≤ r` is one.
  const isPlain =
    before.length === 1 &&
    !/[*^+]/.test(list[0].text) &&
    !/^\w+(?:\d|\[@\w\])$/.test(before[0][0].text);
  return before.at(-1)?.every(({ text }) => isConstant(text)) || isPlain ? undefined : 1;
}

function* chainsOf(lists: readonly Placed[][], relations: readonly string[]): Generator<Chain> {
  const chain = (parts: Placed[][], from: number): Chain => ({
    lists: parts.map((list) => list.map(({ text }) => text)),
    relations: relations.slice(from, from + parts.length - 1),
    doubtful: parts.flat().some(({ doubtful }) => doubtful),
    start: parts[0]?.[0]?.start ?? 0,
    end: parts.at(-1)?.at(-1)?.end ?? 0,
  });
  const first = lists[0] ?? [];
  let parts = [first.some(({ text }) => isConstant(text)) ? first.slice(-1) : first];
  let from = 0;
  for (let at = 1; at < lists.length; at++) {
    const list = lists[at] ?? [];
    if (at === lists.length - 1) {
      const isOpen = parts.length === 1 && isConstant(parts[0]?.[0]?.text ?? "");
      yield chain([...parts, isOpen ? list : list.slice(0, 1)], from);
      return;
    }
    const cut = breakIn(list, parts, relations[at - 1][0] !== relations[at][0]);
    parts.push(list.slice(0, cut));
    if (cut === undefined) continue;
    yield chain(parts, from);
    parts = [list.slice(cut)];
    from = at;
  }
}

/** Every comparison in a sentence that can be read whole. */
export function findChains(sentence: string, vocabulary: Vocabulary): Chain[] {
  const tokens = tokenize(sentence);
  const chains: Chain[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const lists: Placed[][] = [[]];
    const relations: string[] = [];
    let next = at;
    for (
      let term = readTerm(tokens, next, vocabulary);
      term;
      term = readTerm(tokens, next, vocabulary)
    ) {
      lists
        .at(-1)
        ?.push({ ...term, start: tokens[next]?.start ?? 0, end: tokens[term.next - 1]?.end ?? 0 });
      next = term.next;
      // A stray comma may stand before a sign.
      if (tokens[next]?.text === "," && relationOf(tokens[next + 1])) next++;
      const relation = relationOf(tokens[next]);
      if (relation) {
        relations.push(relation);
        lists.push([]);
      } else if (tokens[next]?.text !== ",") break;
      next++;
    }
    if (lists.at(-1)?.length === 0) lists.pop();
    // In `x ⊕ y ≤ 9`, the part `y ≤ 9` is no claim of its own.
    const isCut = (token: FormulaToken | undefined): boolean =>
      token !== undefined &&
      (token.kind === "power" || (token.kind === "sign" && /[+×*/∑^⊕√⌈{]/.test(token.text)));
    if (lists.length > 1 && !isCut(tokens[at - 1]) && !isCut(tokens[next])) {
      chains.push(...chainsOf(lists, relations));
    }
    if (lists.length > 0) at = Math.max(at, next - 1);
  }
  return chains;
}
