// Promises about what stands side by side: in a string, in a list or on a grid.
import { writtenSymbols } from "../cell-values.ts";
import { coordinatePairs } from "../coordinates.ts";
import { isSymbolic } from "../scope.ts";
import type { SentenceClause } from "./clause.ts";
import type { Instance, Kind } from "./instance.ts";

const TOUCH = /(adjacent|touch)|(same|common|has) (?:an? )?(?:common )?(side|edge|corner|place)/;

/** "No two adjacent letters are equal", "no two walls share a side or a corner", "the two cells are adjacent". */
function* neighbours(clause: SentenceClause): Generator<Instance> {
  const touch = clause.find(TOUCH);
  if (!touch) return;
  const denial = clause.find(/(no) (?:two|adjacent)|two .* (no)/);
  if (!denial && clause.find(/(no)/)) return;
  const unequal = denial
    ? clause.find(/(same|equal)(?! an?| side| edge| corner)/)
    : clause.find(/(distinct)/);
  const also = "two cell value grid string list side edge corner or other common";
  const [first, second] = coordinatePairs(clause.scope).slice(-2);
  if (!denial && second?.[0].line === first?.[0].line && second) {
    const steps = [0, 1].map((axis) => `abs(${first[axis].name} - ${second[axis].name})`);
    const about = [...first, ...second];
    yield { rules: [`${steps.join(" + ")} = 1`], about, cue: touch, also: `${also} distinct` };
  }
  for (const table of clause.tables) {
    const { name, sizes } = table;
    const thing =
      denial &&
      !unequal &&
      clause.thing(
        clause.words.filter((word) => !touch.includes(word)),
        table,
      );
    const cue = [...touch, ...(denial ?? []), ...(unequal ?? []), ...(thing ? thing.words : [])];
    const common = { about: [table], cue, also };
    const steps =
      sizes.length < 2 ? ["[i] != #[i + 1]"] : ["[i][j] != #[i + 1][j]", "[i][j] != #[i][j + 1]"];
    const each = sizes.length < 2 ? "for i:" : "for i, j:";
    if (unequal)
      yield { ...common, rules: steps.map((step) => `${each} ${name}${step.replace("#", name)}`) };
    if (!thing) continue;
    const isDiagonal = /corner|diagonal|point/.test(clause.text);
    const onGrid = isDiagonal ? ["[i..i+1][j..j+1]"] : ["[i..i+1][j]", "[i][j..j+1]"];
    const rules = (sizes.length < 2 ? ["[i..i+1]"] : onGrid).map(
      (window) => `${each} count(${name}${window}, ${writtenSymbols(thing.symbols, table)}) <= 1`,
    );
    yield { ...common, rules, doubt: !thing.isSure && "hunch" };
  }
}

function* palindromes(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(?<!no .*)(palindrome)/);
  if (!cue) return;
  for (const table of clause.tables.filter(({ sides }) => sides.length === 1)) {
    const { name, sides } = table;
    const rules = [`for i: ${name}[i] = ${name}[${sides[0]} + 1 - i]`];
    yield { rules, about: [table], cue, also: "string list" };
  }
}

function* brackets(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(?<!no .*)(correct|valid|regular|balanced|well formed)/);
  if (!cue || !/bracket|parenthes/.test(clause.text)) return;
  for (const table of clause.tables.filter(({ symbols }) => symbols === "()" || symbols === ")(")) {
    const [opened, closed] = [..."()"].map(
      (one) => (part: string) => `count(${table.name}${part}, "${one}")`,
    );
    const rules = [
      `${closed("")} = ${opened("")}`,
      `for i: ${closed("[1..i]")} <= ${opened("[1..i]")}`,
    ];
    yield { rules, about: [table], cue, also: "string list bracket parenthesi parenthese" };
  }
}

function* affixes(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(?<!no .*)((?:start|end) with ‹\w\w+›)/);
  if (!cue) return;
  const letters = [...cue[2].text.slice(1, -1)];
  for (const table of clause.tables) {
    const place = (at: number): string =>
      cue[0].key === "end"
        ? `${table.sides[0]} - ${letters.length - 1 - at}`.replace(" - 0", "")
        : `${at + 1}`;
    const rules = letters.map((one, at) => `${table.name}[${place(at)}] = "${one}"`);
    yield { rules, about: [table], cue, also: "string" };
  }
}

function* leadingZeros(clause: SentenceClause): Generator<Instance> {
  const cue = clause.find(/(no) (?:.* )?(leading (?:zero|0|‹0›\S*))/);
  const about = clause.scope.fields.filter(
    (one) => one.sizes.length === 1 && isSymbolic(one) && /^\d+$/.test(one.symbols ?? ""),
  );
  const rules = about.map(({ name }) => `${name}[1] != "0"`);
  if (cue) yield { rules, about, cue, also: "value string extra start" };
}

export const NEIGHBOUR_KINDS: readonly Kind[] = [
  neighbours,
  palindromes,
  brackets,
  affixes,
  leadingZeros,
];
