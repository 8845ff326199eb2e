// Formulas: `1 ≤ n, m ≤ 100`, `A_{i,j} = A_{j,i}`, `1 ≤ x_1 < x_2 < … < x_n ≤ 10^9`.
import { type Chain, findChains, isConstant } from "../formula/chains.ts";
import { phrase } from "../formula/phrases.ts";
import { BRACED } from "../formula/tokens.ts";
import { writeSymbols } from "../symbols/alphabet.ts";
import { comparison, roundsDown } from "./indices.ts";
import { bare, type Scope, sizeWords } from "./scope.ts";
import { READ, type Sentence } from "./sentence.ts";

const MONOTONE = phrase.g`(= ?)?([A-Za-z]+)_\{(?:i, ?)?[01]\}(?: ?[<≤>≥] ?\2_\{(?:i, ?)?\d\})* ?([<≤>≥])[ ,]*… ?\3 ?(?:\2_${BRACED} ?\3 ?)?\2_${BRACED}( ?=)?`;
const INTERLEAVED = phrase`(\w+)_\{1\} ?([<≤]) ?(?!\1_)(\w+)_\{1\} ?([<≤]) ?\1_\{2\}[^…]*…[^…]*?\3_${BRACED}(?! ?[<≤] ?\1_)`;
const CONDITION =
  /\b(?:if|when|whenever|unless|otherwise|in case|such that|for some|there exists?|^There (?:is|are)|(?:^|for )(?:exactly|at (?:most|least))|iff)\b/i;
const GUARANTEE =
  /\b(?:guarantee|satisf|assum|holds?\b|always|constraints?)|^(?:In addition|Additionally|Moreover|Also),? $/i;
const CELL_IS = /(\w+)_\{i, ?j\} is (?:either |one of )?((?:‹.›,? ?(?:or )?)+)/;
const OFF_DIAGONAL = /(?:\b[Ii]f |,? \bfor (?:all |every |any )?)?\(? ?\bi ?≠ ?j\b ?\)?/;

/** Whether `2 ≤ i ≤ N` or `1 ≤ i ≤ N - 1` is every place of a list of N - 1. */
function spansList(first: string, last: string, { fields }: Scope): boolean {
  const length = first === "1" ? last : `${last} - ${Number(first) - 1}`;
  return fields.some(({ sides, turns }) => sides.includes(length) || turns === length);
}

/** Whether a chain only says which values an index takes. */
export function isQuantifier({ lists }: Chain, sentence: string, scope: Scope): boolean {
  const [first, last] = [lists[0][0], lists.at(-1)?.[0] ?? ""];
  // A range that leaves out the first or last place says something, unless a neighbour is spoken of.
  const isInner = /^[2-9]$/.test(first) || (/ - \d$/.test(last) && first === "1");
  const isPlace = (end: string): boolean =>
    !!scope.find(end) && !sizeWords(scope.fields).includes(end) && end !== scope.counter;
  const limitsElement = /_\{i\} ?[≤<≥>=≠]/.test(sentence) && lists[1].join() === "@i";
  if (limitsElement && [first, last.replace(/ - 1$/, "")].some(isPlace)) return false;
  if (isInner && !spansList(first, last, scope) && !/_\{[^}]*[-+] ?1/.test(sentence)) return false;
  // In `1 ≤ L ≤ k` the bound is unknown, and no index.
  const inner = lists.slice(1, -1).flat();
  if (inner.some((text) => !text.includes("@"))) return false;
  const isSize = scope.fields.some(({ sides }) => sides.includes(bare(last)));
  const isIndex = (letter: string): boolean =>
    /[ijkIJ]/.test(letter) || new RegExp(`_\\{[^}]*${letter}|\\b${letter}-th`).test(sentence);
  if (!(lists.join().match(/(?<=@)\w/g) ?? []).every(isIndex)) return false;
  return (
    lists.some((list) => list.every((text) => /^\(?@\w(?:, @\w)*\)?$/.test(text))) &&
    !/\[@/.test(lists.slice(0, isSize ? -1 : undefined).join())
  );
}

/** Whether a chain only repeats what the layout says, as `|S_i| = W` does. */
function isLayout({ lists, relations }: Chain, scope: Scope): boolean {
  const terms = lists.flat();
  if (relations.every((relation) => relation === "=")) return new Set(terms).size === 1;
  const isSymbol = (text: string) => (scope.behind(text)?.holds ?? "numbers") !== "numbers";
  return relations.length === 2 && terms.every((text) => /^\d$/.test(text) || isSymbol(text));
}

function rulesOf({ lists, relations }: Chain, scope: Scope): string[] | undefined {
  const pairs = relations.flatMap((relation, at) =>
    (lists[at] ?? []).flatMap((left) =>
      (lists[at + 1] ?? []).map((right) => comparison(left, relation, right, scope)),
    ),
  );
  if (pairs.includes(undefined)) return undefined;
  const rules = pairs.flatMap((pair) => pair ?? []);
  const sides = lists.map((list) => [...new Set(list.map(bare))].join(", "));
  const chain = sides
    .map((side, at) => (at === 0 ? side : `${relations[at - 1]} ${side}`))
    .join(" ");
  const isPlain =
    !/[@["]/.test(chain) &&
    !relations.some(
      (sign, at) => /^[<>]=$/.test(sign) && roundsDown(sides[sign === "<=" ? at : at + 1]),
    ) &&
    rules.every((rule) => !/^(?:for|distinct|symmetric|sorted|apart|simple)\b|"/.test(rule));
  if (isPlain) return [chain];
  // The ends of `1 ≤ A_i ≤ B_i ≤ 9` bound both tables, and a rule for every index does not pass them on.
  const isRising = lists.length > 3 && relations.every((relation) => relation[0] === "<");
  const inner = sides.slice(1, -1).join(", ");
  const ends = `${sides[0]} ${relations[0]} ${inner} ${relations.at(-1)} ${sides.at(-1)}`;
  const arePlain = /^[\w, ]+$/.test(inner) && !/[@["]/.test(`${lists[0]}${lists.at(-1)}`);
  return [...new Set(rules), ...(isRising && arePlain ? [ends] : [])];
}

/** `1 ≤ A_{i,j}` for `i ≠ j` leaves the diagonal free to be 0. */
export function offDiagonal(rules: readonly string[], scope: Scope): string[] {
  return rules.flatMap((rule) => {
    const [, name, rest = ""] = /^(?:1 <=|0 <|(?=\w+ > 0$)) ?(\w+)(?: > 0)?(.*)$/.exec(rule) ?? [];
    const [side, columns] = scope.find(name)?.sides ?? [];
    return columns === side && side !== undefined
      ? [`0 <= ${name}${rest}`, `count(${name}, 0) = ${side}`]
      : [rule];
  });
}

/** The symbols that "A_{i,j} is ‹W› or ‹L› for i ≠ j" leaves out fill the diagonal. */
function readOffDiagonalSymbols(sentence: Sentence): void {
  sentence.take(CELL_IS, ([name, listed]) => {
    const { symbols = "", sides = [], holds } = sentence.scope.find(name) ?? {};
    const others = [...symbols].filter((one) => !listed.includes(`‹${one}›`)).join("");
    if (!others || holds === "numbers") return undefined;
    const set = writeSymbols(others);
    return [`diagonal(${name}) = ${set}`, `count(${name}, ${set}) = ${sides[0]}`];
  });
}

/** Leaves `a_i` for `a_1 < … < a_n`, so that the bounds at its ends are read as any others. */
function readMonotone(sentence: Sentence): void {
  const { scope, rest } = sentence;
  sentence.rest = rest.replace(MONOTONE, (all, first, word, sign, last, at) => {
    const {
      name,
      turns,
      sides: [length = turns, columns] = [],
    } = scope.find(scope.resolve(word, "i")?.split("[")[0]) ?? {};
    const isRising = /[<≤]/.test(sign);
    if (!name || (columns && (first || last || !isRising))) return all;
    const each = (call: string): string =>
      columns ? `for i: ${call}(${name}[i][*])` : `${call}(${name})`;
    sentence.add(isRising ? each("sorted") : `for i: ${name}[i] >= ${name}[i + 1]`);
    if (/[<>]/.test(sign)) sentence.add(each("distinct"));
    // In `0 = a_0 < …`, the bound is also the first value.
    const [before, after] = [rest.slice(0, at).trim(), rest.slice(at + all.length).trim()];
    if (first) sentence.add(`${name}[1] = ${sentence.term(before)}`);
    if (last) sentence.add(`${name}[${length}] = ${sentence.term(after)}`);
    const loose = isRising ? "≤" : "≥";
    return `${first ? loose : ""} ${word}_{i} ${last ? loose : ""}`;
  });
}

/** `A_1 < B_1 < A_2 < … < B_M` is `A_i < B_i`, and each B comes before the next A. */
function readInterleaved(sentence: Sentence): void {
  sentence.rest = sentence.rest.replace(INTERLEAVED, (all, a, within, b, between) => {
    const [first, second] = [a, b].map((word) =>
      sentence.scope.behind(sentence.term(`${word}_{i}`, true) ?? ""),
    );
    if (!first || !second) return all;
    sentence.add(`for i: ${second.name}[i] ${between === "<" ? "<" : "<="} ${first.name}[i + 1]`);
    return `${a}_{i} ${within} ${b}_{i}`;
  });
}

/** `isLimit` says that the sentence stands among the constraints, where even a bare `N = 3` is a rule. */
export function readComparisons(sentence: Sentence, isLimit: boolean): void {
  const { scope } = sentence;
  readInterleaved(sentence);
  readMonotone(sentence);
  const isOffDiagonal = OFF_DIAGONAL.test(sentence.rest);
  if (isOffDiagonal) readOffDiagonalSymbols(sentence);
  const text = sentence.rest.replace(OFF_DIAGONAL, READ);
  const isConditional = CONDITION.test(text.replace(/\bif\b[^;]*; otherwise/i, ""));
  let [rest, from] = ["", 0];
  for (const chain of findChains(text, scope)) {
    const [before, after] = [text.slice(0, chain.start), text.slice(chain.end)];
    const isAside = /\([^()]*$/.test(before.replace(/\([^()]*\)/g, ""));
    const isRange =
      chain.relations.length > 1 || chain.relations.every((relation) => /[<>]/.test(relation));
    const isClaim = isLimit || isAside || isRange || GUARANTEE.test(before);
    const isAlternative =
      (/\beither\b/.test(before) && / or /.test(text)) ||
      (/[\w)}›] or $/.test(before) && /[=≠≤≥<>]/.test(before)) ||
      /^,? or\b/.test(after);
    const holds =
      isClaim &&
      !isAlternative &&
      (!isConditional ||
        (isAside &&
          (isRange || /\([^()]*[≤<]|\b\w and \w \($/.test(before)) &&
          !CONDITION.test(before.replace(/^.*\(/, ""))));
    const isIdle =
      isQuantifier(chain, text, scope) ||
      isLayout(chain, scope) ||
      chain.lists.flat().every((text) => isConstant(text.replace(/min|max|abs/g, "")));
    let rules = isIdle ? [] : holds ? rulesOf(chain, scope) : undefined;
    if (!rules) continue;
    // `{u, v}` has no order: it is an edge.
    const isEdge = /(?<![_^]|min ?|max ?)\{[^{}]*(?:\{\w\})?,/.test(
      text.slice(chain.start, chain.end),
    );
    if (isEdge) rules = rules.map((rule) => rule.replace(/^distinct/, "simple"));
    for (const rule of isOffDiagonal ? offDiagonal(rules, scope) : rules)
      sentence.add(rule, chain.doubtful);
    rest += text.slice(from, chain.start) + READ;
    from = chain.end;
  }
  sentence.rest = rest + text.slice(from);
}
