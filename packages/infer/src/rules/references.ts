// A sentence may speak of the layout's names in other terms. This puts the names in.
import { ORDINALS, phrase } from "../formula/phrases.ts";
import { reworded } from "./rewordings.ts";
import type { Scope } from "./scope.ts";

const QUERY = "(?:quer(?:y|ies)|operations?)";
const TYPE = String.raw`(?:type[ -]\d|(?:first|second|third|fourth)[ -]type)`;
const OF_TYPE = phrase.g`${QUERY} (?:is )?of (?:the )?${TYPE}|(?<!— (?:an? |the )?)${TYPE} ${QUERY}`;

/** Where the layout has `x_1` and `x_2` as single values, a sentence about `x_i` is one about each. */
function forEachOfFamily(text: string, scope: Scope): string[] {
  const INDEXED = /\b([A-Za-z])_\{[ijk](?:,? ?[ijk])?\}/g;
  const names = scope.fields.map(({ said }) => said);
  const family = (word: string): string[] =>
    names.includes(word) ? [] : names.filter((said) => new RegExp(`^${word}\\d+$`).test(said));
  const count = Math.max(1, ...[...text.matchAll(INDEXED)].map(([, word]) => family(word).length));
  return Array.from({ length: count }, (_, at) =>
    text.replace(INDEXED, (all, word) => family(word)[at] ?? all),
  );
}

/** After "city 1 is Oslo", the name stands for city 1. */
function withoutProperNames(text: string, { story }: Scope): string {
  const namings = [...story.matchAll(/\b([A-Za-z]+ [1nN]) is (\p{Lu}\p{Ll}+)(?=[,.]| and)/gu)];
  return namings.some(([naming]) => text.includes(naming))
    ? text
    : namings.reduce((left, [, item, name]) => left.replaceAll(name, item), text);
}

/** Where one name holds each query's type, "a query of the second type" is one with that name at 2. */
function withTypesAsFormulas(text: string, { fields, kinds }: Scope): string {
  const type = fields.find(
    ({ said, repeated, line }) =>
      repeated && said === line.fields[0].said && /^(?:t|type)$/i.test(said),
  );
  if (!type || kinds.length > 0) return text;
  return text.replace(OF_TYPE, (all) => {
    const [number] = all.match(/\d/) ?? [ORDINALS.findIndex((word) => all.includes(word)) + 1];
    return `query with ${type.said}_{i} = ${number}`;
  });
}

/** The sentence as the readers take it. There are several wordings if it stands for several sentences. */
export const wordingsOf = (text: string, scope: Scope): string[] =>
  forEachOfFamily(reworded(withTypesAsFormulas(withoutProperNames(text, scope), scope)), scope);
