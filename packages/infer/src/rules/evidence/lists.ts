// Promises about the values of a list or a table: coprime, a permutation, sorted, a kind of query.
import { EXPRESSION, phrase } from "../../formula/phrases.ts";
import { bracketed } from "../../formula/term.ts";
import { couples, names } from "../coordinates.ts";
import { isAbout } from "../copies.ts";
import { notAllEqual } from "../indices.ts";
import { isMany, isSymbolic } from "../scope.ts";
import type { SentenceClause } from "./clause.ts";
import { eachLine, type Instance, type Kind, listsOf, nounsFor, priorOf } from "./instance.ts";

const RANGE = phrase`\bof (?:the )?(?:integers |numbers |set )?(?:from )?[({]? ?(\d)(?: to | through |, ?(?:\d, ?)*… ?,? ?| ?… ?)(${EXPRESSION})`;

function* coprime(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(coprime|co prime|relatively prime)|(greatest common divisor) .*is (1)/);
  if (!cue) return;
  const { named } = clause;
  const groups = clause.find(/(pairwise|each two)/) ? couples(named) : [named];
  const rules = groups.map((group) => `coprime(${names(group)})`);
  if (named.length > 0) yield { rules, about: named, cue, also: "value two three pairwise" };
}

function* notAllAlike(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(no) (?:.* )?(all) (?:.* )?(same|equal)|(at least two distinct)/);
  if (!cue) return;
  const also = "value list case cell string";
  const { named } = clause;
  if (named.length > 1 && !named.some(isMany))
    yield { rules: [notAllEqual(named.map(({ name }) => name))], about: named, cue, also };
  for (const list of listsOf(clause).filter((one) => one.sides.length === 1)) {
    const { name, sides } = list;
    yield { rules: [`count(${name}, ${name}[1]) < ${sides[0]}`], about: [list], cue, also };
  }
}

function* permutations(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(permutation)/) ?? [];
  const range = cue.length > 0 ? RANGE.exec(clause.text) : null;
  const spelt = range ? clause.between(range.index, range.index + range[0].length) : [];
  const [least, most] = range?.slice(1).map((end) => clause.sentence.term(end)) ?? [];
  const lines = eachLine(clause);
  // In "P is a permutation of Q", Q is no permutation.
  const others = clause.find(/permutation of (?:the )?(?:list )?(@)/)?.map(({ field }) => field);
  const named = clause.named.filter(isMany);
  // "(A_1, …, A_N, B_1, …, B_N) is a permutation" makes one list of two.
  if (named.length > 1 && /^\([^()]*\) is a/.test(clause.text)) {
    const rules = [
      `apart(${names(named)})`,
      ...(most ? [`${least} <= ${names(named)} <= ${most}`] : []),
    ];
    yield { rules, about: named, cue: [...cue, ...spelt], also: "value" };
    return;
  }
  for (const list of cue.length > 0 ? listsOf(clause) : clause.scope.grids) {
    const { name, sides, turns = "" } = list;
    const letters = cue.length > 0 && isSymbolic(list) ? clause.spelling(list) : [];
    if (letters.length > 0 && sides.length === 1) {
      const rules = [`distinct(${name})`, `${sides[0]} = ${list.symbols?.length}`];
      yield { rules, about: [list], cue: [...cue, ...letters] };
    }
    if (isSymbolic(list) || others?.includes(list)) continue;
    const size = (sides.length > 0 ? sides : [turns]).map(bracketed).join("*");
    const common = {
      about: [list],
      also: `${nounsFor(list, clause)} form length set content`,
      prior: priorOf(list, clause),
    };
    const doubt = cue.length === 0 && "hunch";
    const [parts, width] = sides.length === 2 ? [doubt ? ["[i][*]"] : lines.parts, sides[1]] : [[]];
    const bound = (last?: string): string[] => {
      const rule = `${least ?? 1} <= ${name} <= ${most ?? last}`;
      return range || doubt || clause.book.allows(rule) ? [rule] : [];
    };
    const said = [...cue, ...spelt];
    yield { ...common, rules: [`distinct(${name})`, ...bound(size)], cue: said, doubt };
    if (parts.length === 0) continue;
    const rules = [...parts.map((part) => `for i: distinct(${name}${part})`), ...bound(width)];
    yield { ...common, rules, cue: doubt ? [] : [...said, ...lines.words], doubt };
  }
}

function* ordered(clause: SentenceClause): Generator<Instance> {
  const falls = clause.find(/(no increasing|(?<!no )(?:strictly )?decreasing)/);
  const cue =
    falls ??
    clause.find(/((?:strictly )?increasing|no decreasing|sorted|chronological(?:ly)?|time order)/);
  if (!cue || falls?.[0].text === "not") return;
  const { book } = clause;
  const isStrict =
    !clause.find(/(no (?:de|in)creasing|weakly)/) &&
    /strict|creasing|scending|chron|time/.test(clause.text);
  const firsts = clause.scope.fields.filter(
    (one) => one.repeated && one.name === one.line.fields[0].name,
  );
  const lines = eachLine(clause);
  for (const list of new Set([...listsOf(clause), ...firsts])) {
    const { name, sizes } = list;
    const isGrid = sizes.length === 2;
    const all = (call: string): string[] =>
      isGrid ? lines.parts.map((part) => `for i: ${call}(${name}${part})`) : [`${call}(${name})`];
    const step = (sign: string): string => `for i: ${name}[i] ${sign} ${name}[i + 1]`;
    yield {
      rules: falls
        ? [step(isStrict && book.allows(step(">")) ? ">" : ">=")]
        : [...all("sorted"), ...all("distinct").filter((rule) => isStrict && book.allows(rule))],
      about: [list],
      cue: [...cue, ...(isGrid ? lines.words : [])],
      also: `${nounsFor(list, clause)} order place sorted strict strictly weakly monotonically line small large ${falls ? "" : "increasing"}`,
      prior: priorOf(list, clause),
      doubt: !listsOf(clause).includes(list) && "hunch",
    };
  }
}

/** The notation cannot say that intervals are disjoint, but those that come one after another are. */
function* disjoint(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(
    /((?:pairwise )?disjoint)|(no) (?:.* )?(overlap|overlapping|intersect|intersecting)/,
  );
  if (!cue) return;
  const { fields } = clause.scope;
  for (const [at, start] of fields.entries()) {
    const end = fields[at + 1];
    const isInterval =
      start.repeated &&
      end?.line === start.line &&
      ["<", "<="].some((sign) => clause.book.has(`${start.name} ${sign} ${end.name}`));
    if (isInterval)
      yield {
        rules: [`for i: ${end.name}[i] < ${start.name}[i + 1]`],
        about: [start, end],
        cue,
        also: "two interval segment range or touch other",
        doubt: "guess",
      };
  }
}

function* somePositive(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(
    /(at least one) (?:.* )?is (positive|no zero|(?:greater|larger) than (?:zero|0))/,
  );
  if (!cue) return;
  for (const list of listsOf(clause).filter(({ name }) => clause.book.bound(name, "least") === 0n))
    yield {
      rules: [`total(${list.name}) >= 1`],
      about: [list],
      cue,
      also: nounsFor(list, clause),
      prior: priorOf(list, clause),
    };
}

/** A kind of query comes as often as its first positive number does. */
function* kindsOfQuery(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(
    /(at least (?:one|1)|at most \d+) (?:.* )?query|value of query .* (at most \d+)/,
  );
  if (!cue) return;
  const { scope, sentence } = clause;
  const amount = cue[1].key === "least" ? ">= 1" : `<= ${sentence.term(cue[2].text)}`;
  for (const field of scope.fields) {
    const { line, name, sizes } = field;
    const numbers = line.fields.filter((one) => one.holds === "numbers");
    const first = numbers.find((one) => (clause.book.bound(one.name, "least") ?? 1n) >= 1n);
    if (first?.name !== name || sizes.length > 0 || !isAbout(line, sentence.text)) continue;
    const also = `value query type kind form format first second third fourth st nd rd th ${line.fields[0].name}`;
    const form = clause.words.filter(({ text }) => text.startsWith(`‹${line.fields[0].name}`));
    const isLeast = amount === ">= 1";
    if (!isLeast && clause.book.bound(name, "least") === undefined) continue;
    const rule = scope.hasCases && isLeast ? `total(${name})` : `sum(min(1, ${name}))`;
    yield { rules: [`${rule} ${amount}`], about: [field], cue: [...cue, ...form], also };
  }
}

export const LIST_KINDS: readonly Kind[] = [
  notAllAlike,
  coprime,
  permutations,
  ordered,
  disjoint,
  somePositive,
  kindsOfQuery,
];
