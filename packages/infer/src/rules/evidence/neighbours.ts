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

/** What is said of the ends of a string. */
function* ends(clause: SentenceClause): Generator<Instance> {
  const palindrome = clause.find(/(palindrome)/);
  const leading = clause.find(/(no) (?:.* )?(leading (?:zero|zeroe|0|‹0›\S*))/);
  const strings = clause.scope.fields.filter((one) => one.sizes.length === 1 && isSymbolic(one));
  for (const table of palindrome && !clause.find(/(no)/) ? clause.tables : []) {
    const { name, sides } = table;
    const rules = sides.length === 1 ? [`for i: ${name}[i] = ${name}[${sides[0]} + 1 - i]`] : [];
    yield { rules, about: [table], cue: palindrome ?? [], also: "string list" };
  }
  const affix = /\b(start|begin|end)s? with ‹(\w\w+)›/.exec(clause.text);
  for (const table of affix && !clause.find(/(no)/) ? clause.tables : []) {
    const [, verb, letters] = affix ?? [];
    const place = (at: number): string =>
      verb === "end" ? `${table.sides[0]} - ${letters.length - 1 - at}` : `${at + 1}`;
    const rules = [...letters].map(
      (one, at) => `${table.name}[${place(at).replace(" - 0", "")}] = "${one}"`,
    );
    yield {
      rules,
      about: [table],
      cue: clause.between(affix?.index ?? 0).slice(0, 3),
      also: "string",
    };
  }
  const digits = strings.filter(({ symbols }) => /^\d+$/.test(symbols ?? ""));
  if (leading)
    yield {
      rules: digits.map(({ name }) => `${name}[1] != "0"`),
      about: digits,
      cue: leading,
      also: "value string extra start",
    };
}

export const NEIGHBOUR_KINDS: readonly Kind[] = [neighbours, ends];
