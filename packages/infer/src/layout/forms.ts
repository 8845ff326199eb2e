// Lines of several kinds, which their first word tells apart.
import { NAME, phrase } from "../formula/phrases.ts";
import { longNames, mentionOf, mentionsIn, scalarName, withoutAsides } from "./names.ts";

export const SPEAKS_OF_KINDS: RegExp = /\b(?:quer|operation|command|event|request)/i;

const TYPE = String.raw`\d|[A-Za-z]+|[-+?!*]`;
const SHORT = String.raw`[A-Za-z]{1,3}\d?(?:_\{[^}]*\})?`;
const QUOTED = phrase.g`‹(${TYPE})((?: ${NAME})*) ?›`;
const BARE = phrase.gm`(?:^|(?<=: |\bor |either |form |format ))‹?(\d|[A-Z]+|[-+?!])›?((?: (?!(?:if|is|or|to|and|for|the|in|of|on|as)\b)${SHORT}(?![\w-]))+)(?= ?$| ?[-—:(,.;]| or | means| which)`;
const ALONE = phrase.gm`^‹?(\d|[A-Z]{2,})›?(?= ?[:—])`;
const ORDINALS = ["first", "second", "third", "fourth"];
const OPENS_KIND = phrase.g`(?:^|‹|: |(?:\b(?:type|is|equals|equal to) |= ?)‹?(?=\d))(\d|[-+?!*=]|(?<=‹)\w+|[A-Z]{2,})(?![\w^.]| ?[≤<])|\b(${ORDINALS.join("|")}) (?:type|kind)`;

export const formOf = (words: readonly string[]): string[] =>
  words.map((text, at) => (at === 0 && !/_/.test(text) ? text : scalarName(mentionOf(text), true)));

/** The spelled-out forms of a line, such as `1 x y` and `"dir len"`, one for each first word. */
export function findForms(text: string): string[][] {
  const found = [QUOTED, BARE, ALONE].flatMap((form) => [...text.matchAll(form)]);
  const forms = new Map<string, string[]>();
  for (const [, type, rest] of found) {
    // A word alone is a form only beside one that has values.
    if (!forms.has(type) && (rest || (rest === undefined && forms.size > 0)))
      forms.set(type, formOf([type, ...(rest?.trim().split(" ") ?? [])]));
  }
  return [...forms.values()];
}

/** Kinds that are told in words, each with the names that follow it: "if t = 1, two integers l and r". */
export function toldForms(sentences: readonly string[]): string[][] {
  const long = longNames(sentences.join("\n"));
  return sentences.map(withoutAsides).flatMap((text) =>
    [...text.matchAll(OPENS_KIND)].map(({ 0: all, 1: type, 2: ordinal, index }, at, kinds) => {
      const clause = text.slice(index + all.length, kinds[at + 1]?.index);
      // The name that holds the kind is no value, and a list of values is more than a form can say.
      const names = mentionsIn(
        clause.replace(/\S+ ?(?:=.*)?$(?<=[= ])|.*\b[A-Za-z] integers.*/, ""),
        long,
      ).map((one) => scalarName(one, true));
      return [type ?? String(ORDINALS.indexOf(ordinal) + 1), ...new Set(names)];
    }),
  );
}
