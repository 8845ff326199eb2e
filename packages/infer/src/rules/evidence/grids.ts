// Promises about a grid's shape: what its edges and corners hold, which cells are connected, symmetry.
import { inDigits, NUMBER_WORD, ORDINALS, phrase } from "../../formula/phrases.ts";
import { BRACED } from "../../formula/tokens.ts";
import { kindsOf, passable, symbolsThatMean, writtenSymbols } from "../cell-values.ts";
import { coordinatePairs } from "../coordinates.ts";
import { comparison } from "../indices.ts";
import { bare, type InputField, isSymbolic } from "../scope.ts";
import type { SentenceClause, Word } from "./clause.ts";
import type { Instance, Kind } from "./instance.ts";

const ENDS = "(?:first|last)(?: (?:and|or) (?:the )?(?:first|last))?";
const LINES = new RegExp(`(${ENDS} (?:of the @ )?(?:row|column)(?: (?:and|or) (?:row|column))?)`);
const ROW_ENDS = new RegExp(
  `(${ENDS} (?:cell|value) (?:of|in) each (?:row|line))|each (?:of the @ )?(row (?:start|end)(?: and end)?)(?= with)`,
);
const CORNER =
  /(first|last) (first|last)|(first|last) (?:cell|value) (?:of|in) the (first|last) (row|line)/;
const PLACE = `(?:initial|last|${ORDINALS.join("|")})`;
const PLACES = phrase`(start|end)(?= with)|(?<!(?:each|to|${PLACE}) )((?:first|last) (?:${NUMBER_WORD}|\d+)|${PLACE}(?: (?:and |through |(?:to )?(?!last))(?:the )?${PLACE})*) (?:cell|value|digit)`;
const CELL = phrase.g`\(([^()]+[,;][^()]+)\)|\w+_${BRACED}`;
const OF_WALKS = "cell grid reach possible can between two place other least one form single side";

const gridsOf = ({ tables }: SentenceClause): InputField[] =>
  tables.filter(({ sizes }) => sizes.length === 2);

/** The places in a string or a list that "the first and last", "the last two" or "the second to fifth" picks. */
function placesOf(words: readonly Word[], length: string): string[] {
  const count = Number(inDigits(words.at(-1)?.key ?? ""));
  if (count)
    return [words[0].key === "last" ? `${length} - ${count - 1}..${length}` : `1..${count}`];
  const places = words
    .filter(({ key }) => !/^(?:and|the|through|to)$/.test(key))
    .map(({ key }) =>
      /last|end/.test(key) ? length : `${Math.max(ORDINALS.indexOf(key), 0) + 1}`,
    );
  return words.some(({ key }) => /^(?:through|to)$/.test(key)) ? [places.join("..")] : places;
}

/** The regions of a grid that a clause names, with the words for each. */
function* partsOf(
  clause: SentenceClause,
  { name, said, sides }: InputField,
): Generator<[string[], Word[]]> {
  const end = ({ key }: Word, axis: number): string =>
    /first|start/.test(key) ? "1" : sides[axis];
  const endsIn = (words: Word[]) =>
    words.filter(({ key }) => /^(?:first|last|start|end)$/.test(key));
  for (const { 0: all, 1: place, index } of clause.text.matchAll(CELL)) {
    const words = clause.between(index, index + all.length);
    // Inside a quotation it names no cell.
    if (words.length === 0) continue;
    const cell =
      clause.sentence.term(place ? `${said}_{${place.replace(";", ",")}}` : all, true) ?? "";
    if (
      cell.split("][").length === sides.length &&
      cell.startsWith(`${name}[`) &&
      bare(cell) !== name
    )
      yield [[cell.replace(/(?<=\[)\w+\[@\w\]/g, bare)], words];
  }
  if (sides.length === 1) {
    const isClear = clause.named.length > 0 || clause.scope.fields.filter(isSymbolic).length === 1;
    const rest = clause.find(/(except the first(?: one)?)|(other|remaining|rest)/);
    if (rest && isClear && clause.book.mentions(phrase`^${name}\[1\] =`))
      yield [[`${name}[2..${sides[0]}]`], rest];
    else if (isClear)
      for (const words of clause.findAll(PLACES).map((groups) => groups.flat()))
        yield [placesOf(words, sides[0]).map((place) => `${name}[${place}]`), words];
    return;
  }
  if (sides.length === 0) return;
  const border = clause.find(/(border|surround|edge|inner)/);
  const diagonal = clause.find(/((?:main )?diagonal)/);
  if (border) yield [[`border(${name})`], [...border, ...(clause.find(/(edge|side)/) ?? [])]];
  if (diagonal) yield [[`diagonal(${name})`], diagonal];
  for (const [words] of clause.findAll(LINES)) {
    const along = (noun: string, write: (word: Word) => string): string[] =>
      words.some(({ key }) => key === noun) ? endsIn(words).map(write) : [];
    const rows = along("row", (word) => `${name}[${end(word, 0)}][*]`);
    yield [[...rows, ...along("column", (word) => `${name}[*][${end(word, 1)}]`)], words];
  }
  for (const words of clause.findAll(ROW_ENDS).map((groups) => groups.flat()))
    yield [endsIn(words).map((word) => `${name}[*][${end(word, 1)}]`), words];
  const corners = clause.find(/(?<!(?:first|last) .*)(corner)/);
  const four = ["1", sides[0]].flatMap((row) => [`[${row}][1]`, `[${row}][${sides[1]}]`]);
  if (corners && !/\bone of\b|\bin a corner/.test(clause.text))
    yield [four.map((cell) => name + cell), corners];
  for (const groups of clause.findAll(CORNER)) {
    const [row, column] = groups[0].length > 0 ? groups.flat() : [groups[3][0], groups[2][0]];
    yield [[`${name}[${end(row, 0)}][${end(column, 1)}]`], groups.flat()];
  }
}

function* regions(clause: SentenceClause): Generator<Instance> {
  for (const grid of clause.tables) {
    for (const [parts, cue] of partsOf(clause, grid)) {
      const [before, after] = [clause.between(0, cue[0].start), clause.between(cue[0].end)];
      const verb = after.findIndex(({ key }) => /^(?:is|has|no|with|by|equal|=)$/.test(key));
      // Another statement may follow: "..., and the last row is empty".
      const next = after.findIndex(({ key }, at) => at > verb && /^(?:and|but)$/.test(key));
      const told = after.slice(verb, next < 0 ? undefined : next);
      const denial = before.findLast(({ key }) => key === "no");
      const denied = denial && clause.thing(clause.between(denial.start, cue[0].start), grid);
      const stated = verb < 0 || denied ? undefined : clause.thing(told, grid);
      const thing = denied ?? stated ?? clause.thing(before, grid);
      const sign = denial || thing?.isDenied || cue[0].key === "inner" ? "!=" : "=";
      const isOneCell = parts.length === 1 && !/[*(.]/.test(parts[0]);
      // "The first row has a wall" and "the walls are on the border" do not fill the region.
      const isFilled = cue[0].key === "surround" || (stated && !clause.find(/(has an?|there)/));
      const isSure =
        thing?.isSure && cue[0].key !== "inner" && (sign === "!=" || isOneCell || isFilled);
      const unnamed = /[(_]/.test(clause.text) ? [] : kindsOf(grid);
      for (const symbols of thing ? [thing.symbols] : unnamed) {
        yield {
          rules: parts.flatMap(
            (part) => comparison(part, sign, writtenSymbols(symbols, grid), clause.scope) ?? [],
          ),
          about: [grid],
          cue: [...cue, ...(denial ? [denial] : []), ...(thing?.words ?? [])],
          also: `cell value grid string english latin along entirely completely filled made ${isOneCell ? "corner place" : ""} ${/starting \w+ \(/.test(clause.text) ? "starting" : ""}`,
          doubt: (!isSure || symbols.length === grid.symbols?.length) && "hunch",
        };
      }
    }
  }
}

function* walks(clause: SentenceClause): Generator<Instance> {
  const joined = clause.find(/((?:4 )?connected)(?! by| with| to)|(polyomino|polygon|contiguous)/);
  const reach = clause.findAll(/(reach)/).flat(2);
  const isOfAll = clause.find(/(each|all) .*reach|reach .*(each|all)/);
  const words = clause.words.filter((word) => ![...(joined ?? []), ...reach].includes(word));
  for (const grid of gridsOf(clause).filter(isSymbolic)) {
    const open = passable(grid);
    const common = { about: [grid], also: `${OF_WALKS} region component area figure set` };
    if (joined || (reach.length > 0 && isOfAll)) {
      const said = clause.thing(words, grid);
      const thing = said?.symbols.length === grid.symbols?.length ? undefined : said;
      // A start or an exit stands on the floor, and joins it as any other cell does.
      const isFloor = (symbols: string): boolean =>
        symbols === "." || (symbols !== "" && symbolsThatMean("empty", grid).includes(symbols));
      const meant = thing && open && (isFloor(thing.symbols) || !joined) ? open : thing?.symbols;
      const cue = [...(joined ?? reach), ...(thing?.words ?? [])];
      const doubt = (!thing?.isSure || thing.isDenied || /poly/.test(cue[0].key)) && "hunch";
      const unnamed = kindsOf(grid).filter((kind) => kind !== ".");
      const rules = (meant ? [meant] : joined || !open ? unnamed : [open])
        .map((set) => `connected(${grid.name}, ${writtenSymbols(set, grid)})`)
        .filter((rule) => clause.book.allows(rule));
      yield { ...common, rules, cue, doubt };
    } else if (reach.length > 0 && open) {
      const source = clause.find(/(from(?: (?!to |can |is )\S+)+)/) ?? [];
      const from = clause.thing(source, grid);
      const goal = words.filter((word) => !source.includes(word));
      const to = clause.thing(goal, grid);
      const ends = [from?.symbols ?? symbolsThatMean("start", grid), to?.symbols ?? ""];
      const over = [...open].filter((symbol) => !ends.join("").includes(symbol)).join("");
      if ([...ends, over].includes("") || ends[0] === ends[1]) continue;
      const sets = [...ends, over].map((set) => writtenSymbols(set, grid));
      const rules = [`path(${grid.name}, ${sets.join(", ")})`];
      const cue = [...reach, ...(from?.words ?? []), ...(to?.words ?? [])];
      // The statement's moves may not be those of `path`, which steps up, down, left and right.
      yield { ...common, rules, cue, doubt: "guess" };
    }
  }
}

/** "The empty cells form a tree", "there is exactly one path between any two", "there are no cycles". */
function* forests(clause: SentenceClause): Generator<Instance> {
  const tree = clause.find(
    /(tree)|((?:exactly one|unique|only one) (?:simple )?reach) .*(?:each|two)/,
  );
  const cue =
    tree ?? clause.find(/(acyclic)|(no) (?:.* )?(cycle|loop)|(at most one (?:simple )?reach)/);
  const words = clause.words.filter((word) => !cue?.includes(word));
  for (const grid of cue ? gridsOf(clause).filter(isSymbolic) : []) {
    const thing = clause.thing(words, grid);
    const isFloor = !thing || symbolsThatMean("empty", grid).includes(thing.symbols);
    const cells = (isFloor && passable(grid)) || thing?.symbols;
    if (!cells) continue;
    yield {
      rules: [`${tree ? "tree" : "acyclic"}(${grid.name}, ${writtenSymbols(cells, grid)})`],
      about: [grid],
      cue: [...(cue ?? []), ...(thing?.words ?? [])],
      also: OF_WALKS,
      doubt: thing ? !thing.isSure && "hunch" : "guess",
    };
  }
}

/** "He starts in an empty cell" may be about any cell that the input gives. */
function* freePlaces(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(
    /(?:is|be) .*(empty|free|passable|unblocked)|(empty|free|passable|start|starting)|(no) .*(?:obstacle|wall|block)/,
  );
  if (!cue || !clause.find(/(cell|place|start|starting)/)) return;
  for (const grid of gridsOf(clause).filter(isSymbolic)) {
    const free = writtenSymbols(passable(grid) ?? kindsOf(grid)[0], grid);
    const pairs = coordinatePairs(clause.scope);
    const all = pairs.map(([row, column]) => `${grid.name}[${row.name}][${column.name}] = ${free}`);
    const rules = all.filter((rule) => clause.book.allows(rule));
    const isSure =
      rules.length === all.length &&
      /\b(?:is|are) (?:an? |always )?(?:empty|free|passable|unblocked)\b/.test(clause.text);
    const also = "cell place start starting finish final end ending target exit query empty";
    yield {
      rules,
      about: [grid, ...pairs.flat()],
      cue,
      also,
      doubt: (!isSure || /\d/.test(clause.text.replace(/_\{.*?\}/g, ""))) && "hunch",
    };
  }
}

/** What large samples would hardly show by chance, such as a wall all round. */
function* patterns(clause: SentenceClause): Generator<Instance> {
  const symmetric = clause.find(/(symmetric)/);
  for (const grid of clause.scope.grids) {
    const { name, sides, symbols } = grid;
    const [blank, ...marks] = kindsOf(grid).map((kind) => writtenSymbols(kind, grid));
    const isTable =
      sides[0] === sides[1] && (!isSymbolic(grid) || symbols === "01" || blank === '"-"');
    const diagonal = `diagonal(${name}) = ${blank}`;
    const own = [diagonal, `count(${name}, ${blank}) = ${sides[0]}`];
    const all = [
      ...(isSymbolic(grid) ? marks.map((mark) => [`border(${name}) = ${mark}`]) : []),
      ...(isTable ? [blank === '"-"' ? own : [diagonal], [`symmetric(${name})`]] : []),
    ];
    for (const rules of all)
      yield {
        rules,
        about: [grid],
        cue: [],
        doubt: "hunch",
        prior: rules[0] === diagonal ? 0.9 : 0,
      };
    if (symmetric && clause.tables.includes(grid))
      yield { rules: [`symmetric(${name})`], about: [grid], cue: symmetric, also: "grid" };
  }
}

export const GRID_KINDS: readonly Kind[] = [regions, walks, forests, freePlaces, patterns];
