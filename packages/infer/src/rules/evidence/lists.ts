// Promises about the values of a list or a table: distinct, a permutation, sorted, a kind of query.
import { EXPRESSION, phrase } from "../../formula/phrases.ts";
import { bracketed } from "../../formula/term.ts";
import { writeSymbols } from "../../symbols/alphabet.ts";
import { allApart, coordinatePairs, couples, names, placesBefore } from "../coordinates.ts";
import { isAbout } from "../copies.ts";
import { notAllEqual } from "../indices.ts";
import { type InputField, isMany, isSymbolic } from "../scope.ts";
import { conceptOf, type SentenceClause } from "./clause.ts";
import { eachLine, type Instance, type Kind } from "./instance.ts";

const DISTINCT =
  /(?<!(?:answer|solution) .*)((?:pairwise |mutually )?distinct(?: from each other)?)|(no(?: two)?) (?:.* )?(same|equal|twice|both|more than once|in more than one)|((?:exactly|at most|only) once)/;
const RANGE = phrase`\bof (?:the )?(?:integers |numbers |set )?(?:from )?[({]? ?(\d)(?: to | through |, ?(?:\d, ?)*… ?,? ?| ?… ?)(${EXPRESSION})`;

/** The lists that a clause may mean: those that it names, or else any that stands alone on its line. */
function listsOf({ named, scope }: SentenceClause): InputField[] {
  const own = named.filter(isMany);
  const isAlone = ({ line, sizes }: InputField) => line.fields.length === 1 || sizes.length > 0;
  return own.length > 0 ? own : scope.fields.filter((one) => isMany(one) && isAlone(one));
}

/** A sentence is likelier to be about the line that it describes, and else about the grid. */
const priorOf = (list: InputField, clause: SentenceClause): number =>
  (list.line.sentences.includes(clause.sentence.text) || namesItems(clause, list) ? 0.4 : 0) +
  (list.sizes.length === 2 ? 0.1 : 0);

const nounsFor = ({ sizes }: InputField): string =>
  sizes.length === 2 ? "value grid cell" : "value list";

const namesItems = ({ scope, words, text }: SentenceClause, list: InputField): boolean =>
  scope.nounsOf(list, text).some((noun) => words.some(({ key }) => key === conceptOf(noun)));

const unequal = (fields: readonly InputField[]): string[] =>
  couples(fields).map(([one, other]) => `${one.name} != ${other.name}`);

function* distinctValues(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(DISTINCT);
  if (!cue || /\(\w+(?:_\{\w\})?,/.test(clause.text)) return;
  const { named, sentence } = clause;
  const singles = named.filter(({ sizes }) => sizes.length === 0);
  const isPool = singles.some(isMany) && clause.find(/(all|pairwise|no two)/) !== undefined;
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
      also: `value two three place ${isOneList ? "1 2" : ""}`,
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
    const common = { about: [list], cue, also: nounsFor(list), prior: priorOf(list, clause) };
    const isRow = clause.words.some(({ field, text }) => field === list && /_\{i\}/.test(text));
    const thing = isSymbolic(list) ? clause.thing(clause.words, list) : undefined;
    if (sizes.length === 2 && lines.parts.length > 0) {
      const rules = lines.parts.map((part) => `for i: distinct(${name}${part})`);
      yield { ...common, rules, cue: [...cue, ...lines.words] };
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
    if (!isSymbolic(list) || sizes.length === 1)
      yield { ...common, also, rules: [`distinct(${name})`] };
  }
}

function* distinctPlaces(clause: SentenceClause): Generator<Instance> {
  const { scope, sentence, text } = clause;
  const cue = clause.find(DISTINCT);
  const denial = clause.find(/(no|empty|free)/);
  const lists = coordinatePairs(scope).filter(([row]) => row.repeated);
  const tuples = [...text.matchAll(/\([^()]+,[^()]+\)/g)].map(({ 0: all, index }) => {
    const words = clause.between(index, index + all.length);
    return { all, words, fields: words.flatMap(({ field }) => field ?? []) };
  });
  // "The cell (1, 1) is not among them."
  for (const about of denial && !scope.grids.some(isSymbolic) ? lists : []) {
    const spared = tuples.filter(({ fields }) => !fields.some(isMany));
    const rules = spared.map(({ all }) => `(${names(about)}) != ${clause.sentence.term(all)}`);
    const cue = [...(denial ?? []), ...spared.flatMap(({ words }) => words)];
    const isSure = denial?.[0].key === "no" && namesItems(clause, about[0]);
    yield { rules, about, cue, also: "cell place or", doubt: !isSure && "hunch" };
  }
  if (!cue) return;
  const also = "place cell grid start centered exactly";
  const said = tuples.map(({ fields }) => fields).filter(({ length }) => length > 1);
  if (said.length > 0) {
    const places = [...new Map(said.map((fields) => [names(fields), fields])).values()];
    yield { rules: allApart(places), about: places.flat(), cue, also: `${also} two` };
    return;
  }
  for (const about of lists.filter((pair) => !pair.some((one) => clause.named.includes(one))))
    yield { rules: [`distinct(${names(about)})`], about, cue, also };
  const places = placesBefore(sentence.text, scope);
  const isSum = clause.named.length === 0 && /\+| and /.test(text);
  if (places.length > 1 && (isSum || !clause.words.some(({ field }) => field))) {
    const ends = "grid exit start starting source goal final finish end ending target destination";
    const cued = isSum ? [...cue, ...clause.words.filter(({ key }) => key === "1")] : cue;
    yield { rules: allApart(places), about: places.flat(), cue: cued, also: `${also} ${ends}` };
  }
  // An item is its whole line, if the clause calls it by its name. Otherwise what tells two apart is not known.
  for (const line of new Set(scope.fields.map(({ line }) => line))) {
    const own = scope.fields.filter((one) => one.line === line && one.repeated);
    if (own.length < 2 || clause.named.length > 0 || own.some(({ sizes }) => sizes.length > 0))
      continue;
    const isItem = namesItems(clause, own[0]) && !clause.find(/(place|cell|has)/);
    const isAmongOthers = scope.fields.some((one) => isMany(one) && one.line !== line);
    const about = isItem ? own : own.slice(0, 2);
    if (clause.find(/(endpoint|end|border)/))
      yield { rules: [`apart(${names(about)})`], about, cue, also: "endpoint end border" };
    else if (isItem || lists.length === 0)
      yield {
        rules: [`distinct(${names(about)})`],
        about,
        cue,
        also: "place exactly",
        doubt: !isItem && (own.length > 2 ? "hunch" : isAmongOthers && "guess"),
      };
  }
}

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
  const also = "value list case";
  const { named } = clause;
  if (named.length > 1 && !named.some(isMany))
    yield { rules: [notAllEqual(named.map(({ name }) => name))], about: named, cue, also };
  for (const list of listsOf(clause).filter((one) => one.sides.length === 1 && !isSymbolic(one))) {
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
      also: `${nounsFor(list)} form length set content`,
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

function* sorted(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(
    /((?:strictly )?increasing|no de(?:creasing|scending)|sorted|chronological|time order)/,
  );
  if (!cue) return;
  const isStrict = !clause.find(/(no de\w+)/);
  const firsts = clause.scope.fields.filter(
    (one) => one.repeated && one.name === one.line.fields[0].name,
  );
  const lines = eachLine(clause);
  for (const list of new Set([...listsOf(clause), ...firsts])) {
    const isGrid = list.sizes.length === 2;
    const regions = isGrid ? lines.parts.map((part) => list.name + part) : [list.name];
    const all = (call: string): string[] =>
      regions.map((region) => `${isGrid ? "for i: " : ""}${call}(${region})`);
    const apart = isStrict ? all("distinct").filter((rule) => clause.book.allows(rule)) : [];
    yield {
      rules: [...all("sorted"), ...apart],
      about: [list],
      cue: [...cue, ...(isGrid ? lines.words : [])],
      also: `${nounsFor(list)} order sorted strictly increasing line small large`,
      prior: priorOf(list, clause),
      doubt: !listsOf(clause).includes(list) && "hunch",
    };
  }
}

/** A kind of query comes as often as its first number does. */
function* kindsOfQuery(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(
    /(at least (?:one|1)|at most \d+) (?:.* )?query|value of query .* (at most \d+)/,
  );
  if (!cue) return;
  const { scope, sentence } = clause;
  const amount = cue[1].key === "least" ? ">= 1" : `<= ${sentence.term(cue[2].text)}`;
  for (const field of scope.fields) {
    const { line, name, sizes } = field;
    const first = line.fields.find((one) => one.holds === "numbers");
    if (first?.name !== name || sizes.length > 0 || !isAbout(line, sentence.text)) continue;
    const also = `value query type kind form format first second third fourth st nd rd th ${line.fields[0].name}`;
    const form = clause.words.filter(({ text }) => text.startsWith(`‹${line.fields[0].name}`));
    const isLeast = amount === ">= 1";
    if (!isLeast && (clause.book.bound(name, "least") ?? 0n) < 1n) continue;
    const rule = scope.hasCases && isLeast ? `total(${name})` : `sum(min(1, ${name}))`;
    yield { rules: [`${rule} ${amount}`], about: [field], cue: [...cue, ...form], also };
  }
}

export const LIST_KINDS: readonly Kind[] = [
  distinctValues,
  distinctPlaces,
  notAllAlike,
  coprime,
  permutations,
  sorted,
  kindsOfQuery,
];
