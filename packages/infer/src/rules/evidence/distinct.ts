// Promises that things differ: values, rows, places, or whole lines of a list.
import { writeSymbols } from "../../symbols/alphabet.ts";
import { allApart, coordinatePairs, couples, names, placesBefore } from "../coordinates.ts";
import { type InputField, isMany, isSymbolic, type Scope } from "../scope.ts";
import type { SentenceClause } from "./clause.ts";
import { isOneWay } from "./graphs.ts";
import {
  eachLine,
  type Instance,
  type Kind,
  listsOf,
  namesItems,
  nounsFor,
  priorOf,
} from "./instance.ts";

const DISTINCT =
  /(?<!(?:answer|solution) .*|for )((?:pairwise |mutually )?distinct(?: from each other)?)|(no(?: two)?) (?!all )(?:.* )?(same|equal|twice|both|more than once|in more than one|(?<=two .*(?:in|on|at) )one(?= place| cell))|((?:exactly|at most|only) once)/;

const IN_SPACE = /three-dimensional|\b3-?D\b|\bin (?:the )?space\b(?!-)|\(x\S*, ?y\S*, ?z/i;
const MUTUAL =
  /\b(?:each other|mutual|symmetric|between|connect|undirected|friend|enem|bidirectional)/i;

const unequal = (fields: readonly InputField[]): string[] =>
  couples(fields).map(([one, other]) => `${one.name} != ${other.name}`);

function* distinctValues(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(DISTINCT);
  if (!cue || /\(\w+(?:_\{\w\})?,/.test(clause.text)) return;
  const { named, sentence } = clause;
  // Unless its letters are spoken of, a string is one value.
  const isWord = (one: InputField): boolean =>
    isSymbolic(one) &&
    one.sizes.length === 1 &&
    !clause.find(/(cell)/) &&
    (one.repeated || !clause.text.includes(`${one.said}_{i}`));
  const singles = named.filter((one) => one.sizes.length === 0 || isWord(one));
  const isPool =
    singles.some(({ repeated }) => repeated) && clause.find(/(all|pairwise|no two)/) !== undefined;
  if (named.length > 1) {
    const isEach = clause.find(/(each of|respectively)/) !== undefined && singles.length === 0;
    const isPlain = singles.length === named.length && !isPool && !/…/.test(sentence.text);
    const isOneList = /…|numbers|coordinates/.test(sentence.text) && named.some(isMany);
    const rules = isPlain
      ? unequal(singles)
      : isEach
        ? named.map(({ name }) => `distinct(${name})`)
        : [`apart(${names(named)})`];
    const doubt = !isPlain && !isEach && !isOneList && "guess";
    yield {
      rules,
      about: named,
      cue,
      also: `value two three four five ${named.some(isWord) ? "string" : "place"} ${isOneList ? "1 2" : ""}`,
      doubt,
    };
    return;
  }
  const lines = eachLine(clause);
  const all = listsOf(clause).filter((one) => one.sizes.length < 2 && !isSymbolic(one));
  if (all.length > 1 && clause.find(/(all) (?:\S+ )?(?:value|place)/))
    yield {
      rules: [`apart(${names(all)})`],
      about: all,
      cue,
      also: "value place",
      prior: all.some(({ line }) => line.sentences.includes(sentence.text)) ? 0.3 : 0.45,
      doubt: "guess",
    };
  for (const list of listsOf(clause)) {
    const { name, sizes, repeated, symbols = "" } = list;
    const common = {
      about: [list],
      cue,
      also: nounsFor(list, clause),
      prior: priorOf(list, clause),
    };
    const isRow = clause.words.some(({ field, text }) => field === list && /_\{i\}/.test(text));
    const thing = isSymbolic(list) ? clause.thing(clause.words, list) : undefined;
    if (
      sizes.length === 2 &&
      lines.parts.length > 0 &&
      thing?.isSure &&
      thing.symbols.length === 1 &&
      cue[0].key === "no"
    ) {
      const rules = lines.parts.map(
        (part) => `for i: count(${name}${part}, ${writeSymbols(thing.symbols)}) <= 1`,
      );
      yield { ...common, rules, cue: [...cue, ...lines.words, ...thing.words], also: "two cell" };
    } else if (sizes.length === 2 && lines.parts.length > 0) {
      const rules = lines.parts.map((part) => `for i: distinct(${name}${part})`);
      yield { ...common, rules, cue: [...cue, ...lines.words] };
    } else if (repeated && sizes.length === 1 && !isSymbolic(list) && lines.parts.length === 1) {
      // A rule on a repeated list holds for each turn.
      yield { ...common, rules: [`distinct(${name})`], cue: [...cue, ...lines.words] };
    } else if (sizes.length + Number(repeated) === 2) {
      const [rows, columns] = [/(row|line|string)/, /(column)/].map((noun) => clause.find(noun));
      const prior = common.prior + (isRow ? 0.2 : -0.2);
      const whole = { ...common, also: "", cue: [...cue, ...(rows ?? [])], prior };
      if (rows || ((isRow || namesItems(clause, list)) && !columns))
        yield { ...whole, rules: [`distinct(rows(${name}))`] };
      if (columns)
        yield { ...common, rules: [`distinct(columns(${name}))`], cue: [...cue, ...columns] };
    }
    if (
      thing &&
      thing.symbols.length < symbols.length &&
      sizes.length === 2 &&
      !/once/.test(clause.text)
    ) {
      const rules = [`apart(${name}, ${writeSymbols(thing.symbols)})`];
      const also = "grid cell labeled labelled";
      const doubt = !thing.isSure && "hunch";
      yield { ...common, rules, cue: [...cue, ...thing.words], also, doubt };
    }
    const also = isSymbolic(list) ? "cell two or more same twice" : common.also;
    const isOfWords = repeated && !clause.find(/(cell)/) && clause.find(/(string)/);
    if (!isSymbolic(list) || (sizes.length === 1 && !isOfWords))
      yield { ...common, also, rules: [`distinct(${name})`] };
  }
}

/** Two ends that differ may be an edge, and then `2 1` would repeat `1 2`. */
function noTwice(about: readonly InputField[], { book, scope }: SentenceClause): string {
  const simple = `simple(${names(about)})`;
  const isMutual = MUTUAL.test(scope.story) && !isOneWay(scope.story);
  return isMutual && book.has(unequal(about).join()) && book.allows(simple)
    ? simple
    : `distinct(${names(about)})`;
}

/** The pairs of coordinates that repeat, each with its `z` if the story is set in space. */
function listedPlaces(scope: Scope): InputField[][] {
  const depths = scope.fields.filter(({ said }) => /^z$/i.test(said) && IN_SPACE.test(scope.story));
  return coordinatePairs(scope)
    .filter(([row]) => row.repeated)
    .map((pair) => [...pair, ...depths.filter(({ line }) => line === pair[0].line)]);
}

function* distinctPlaces(clause: SentenceClause): Generator<Instance> {
  const { scope, sentence, text } = clause;
  const cue = clause.find(DISTINCT);
  const denial = clause.find(/(no|empty|free)/);
  const lists = listedPlaces(scope);
  const tuples = [...text.matchAll(/\([^()]+,[^()]+\)/g)].map(({ 0: all, index }) => {
    const words = clause.between(index, index + all.length);
    return { all, words, fields: words.flatMap(({ field }) => field ?? []) };
  });
  // "The cell (1, 1) is not among them."
  for (const about of denial && !scope.grids.some(isSymbolic) ? lists : []) {
    const spared = tuples.filter(({ fields }) => !fields.some(isMany));
    const rules = spared.map(({ all }) => `(${names(about)}) != ${clause.sentence.term(all)}`);
    const cue = [...(denial ?? []), ...spared.flatMap(({ words }) => words)];
    const isSure =
      denial?.[0].key === "no" &&
      (namesItems(clause, about[0]) || /\b(?:list|input|given)\b/.test(text));
    yield { rules, about, cue, also: "cell place or query list", doubt: !isSure && "hunch" };
  }
  if (!cue) return;
  const also = "place cell grid start centered exactly same";
  const said = tuples.map(({ fields }) => fields).filter(({ length }) => length > 1);
  if (said.length > 0) {
    const places = [...new Map(said.map((fields) => [names(fields), fields])).values()];
    yield { rules: allApart(places), about: places.flat(), cue, also: `${also} two` };
    return;
  }
  for (const about of lists.filter((pair) => !pair.some((one) => clause.named.includes(one))))
    yield { rules: [noTwice(about, clause)], about, cue, also };
  const places = placesBefore(sentence.text, scope);
  const isSum = clause.named.length === 0 && /\+| and /.test(text);
  if (places.length > 1 && (isSum || !clause.words.some(({ field }) => field))) {
    const ends =
      "grid exit start starting source goal final finish end ending target destination one";
    const cued = isSum ? [...cue, ...clause.words.filter(({ key }) => key === "1")] : cue;
    yield { rules: allApart(places), about: places.flat(), cue: cued, also: `${also} ${ends}` };
  }
  // An item is its whole line, if the clause calls it by its name. Otherwise what tells two apart is not known.
  for (const line of new Set(scope.fields.map(({ line }) => line))) {
    const own = scope.fields.filter((one) => one.line === line && one.repeated);
    if (own.length < 2 || clause.named.length > 0 || own.some(({ sizes }) => sizes.length > 0))
      continue;
    const isItem = namesItems(clause, own[0]) && !clause.find(/(place|cell|has)/);
    // Two numbers are a place if they are called one, and no other list could be meant.
    const isPlace =
      /\bcoordinates\b|\(\w+(?:_\{i\})?, ?\w+(?:_\{i\})?\)/.test(line.sentences.join()) &&
      !scope.fields.some((one) => isMany(one) && one.line !== line);
    const about = isItem ? own : own.slice(0, 2);
    if (clause.find(/(endpoint|end|border)/))
      yield { rules: [`apart(${names(about)})`], about, cue, also: "endpoint end border" };
    else if (isItem || lists.length === 0)
      yield {
        rules: [noTwice(about, clause)],
        about,
        cue,
        also: "place exactly",
        doubt: !isItem && (own.length > 2 ? "hunch" : !isPlace && "guess"),
      };
  }
}

export const DISTINCT_KINDS: readonly Kind[] = [distinctValues, distinctPlaces];
