import { type InputField, isMany, isSymbolic, type Scope } from "./scope.ts";

export type Pair = readonly [row: InputField, column: InputField];

const PARTNERS = ["xy", "yx", "rc", "ij", "ab", "cd", "uv", "hw"];

/** Whether two names differ in one letter, as those of a row and its column do: `sx` and `sy`, `r1` and `c1`. */
function arePartners(a: string, b: string): boolean {
  const differences = [...a].flatMap((letter, at) => (letter === b[at] ? [] : [letter + b[at]]));
  return (
    a.length === b.length &&
    differences.length === 1 &&
    PARTNERS.includes(differences.join("").toLowerCase())
  );
}

/** Neighbouring numbers of one line that look like a cell's coordinates. */
export function coordinatePairs({ fields }: Scope): Pair[] {
  const sizes = fields.flatMap(({ sides }) => sides);
  const singles = fields.filter(
    (field) => field.sizes.length === 0 && !isSymbolic(field) && !sizes.includes(field.name),
  );
  const pairs: Pair[] = [];
  for (const [at, row] of singles.entries()) {
    const column = singles[at + 1];
    const isFree = pairs.at(-1)?.[1] !== row;
    if (isFree && column?.line === row.line && arePartners(row.said, column.said))
      pairs.push([row, column]);
  }
  return pairs;
}

export const names = (fields: readonly InputField[]): string =>
  fields.map(({ name }) => name).join(", ");

/** Each two of some things, once. */
export const couples = <T>(things: readonly T[]): [T, T][] =>
  things.flatMap((one, at) => things.slice(at + 1).map((other): [T, T] => [one, other]));

/** Rules that make all these cells differ. A line of several cells is a query, and may repeat an earlier one. */
export function allApart(pairs: readonly (readonly InputField[])[]): string[] {
  const lists = pairs.filter(
    ([row]) => isMany(row) && pairs.every(([other]) => other === row || other.line !== row.line),
  );
  return [
    ...lists.map((pair) => `distinct(${names(pair)})`),
    ...couples(pairs).map(([one, other]) => `(${names(one)}) != (${names(other)})`),
  ];
}

/** What "all cells" may mean: the pairs described up to this sentence, but not the board's height and width. */
export function placesBefore(sentence: string, scope: Scope): Pair[] {
  const { fields, counter } = scope;
  const end = fields.findLastIndex(({ line }) => line.sentences.includes(sentence));
  const first = fields.find(({ name }) => name !== counter);
  const isSize = (row: InputField) =>
    !row.repeated && ((row === first && row.said.length === 1) || /^h$/i.test(row.said));
  return coordinatePairs(scope).filter(
    ([row]) => !isSize(row) && (end < 0 || fields.indexOf(row) <= end),
  );
}
