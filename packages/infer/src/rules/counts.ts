// "exactly one S", "at least one black square", "each row holds at most two soldiers", "G appears once".
import { EXPRESSION, NUMBER_WORD, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { RELATION, relationOf } from "./bounds-in-words.ts";
import { symbolsMeant, THING, written } from "./cell-values.ts";
import { type InputField, isSymbolic } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const HOW_MANY = `(?:exactly|precisely|only|just|one and only|${RELATION})`;
const AMOUNT = `(?:${NUMBER_WORD}|${EXPRESSION})`;
const END = String.raw`(?=,? (?:and|but) (?!‹.›)|[,;.:§]| —|$| (?:in|on|per|of) (?:each|every|any) (?!test)| (?:in|on) the (?!\w+ (?:is|are) |first|last|same|top|bottom|left|right|border|edge))`;
const NEXT = `,? and |, `;
const COUNTED = phrase.gi`\b(?:(${HOW_MANY}) (${AMOUNT})|(?<=\b(?:there (?:is|are|will be)|contains?|has|consists of) (?:always |also )?)(?:(no)|(a single|a unique|${NUMBER_WORD}|\d+))) (${THING})${END}((?:(?:${NEXT})(?:${HOW_MANY} )?(?:${NUMBER_WORD}|\d+|a single) ${THING}${END})*)`;
const FURTHER = phrase.gi`(?:${NEXT})(?:(${HOW_MANY}) )?(${NUMBER_WORD}|\d+|a single) (${THING})${END}`;
const APPEARS = phrase.gi`(?<=^|[,;:§] )(${THING}(?:, ${THING}){0,5}?) (?:will )?(?:each |both )?(?:appears?|occurs?|exists?|(?:is|are) (?:present|used|given|contained|met|found|encountered))(?: in [^,.]{1,30}?)? ?(?:(${HOW_MANY}) )?(once|twice|${AMOUNT} times?)(?: each| in one of)?`;
const NUMBER_OF = phrase.gi`\bnumber of (${THING}) (?:is|will be|does|equals) ?(?:between (${AMOUNT}) and (${AMOUNT})|(${HOW_MANY}|equal to)? ?(${AMOUNT})(?=[,.;]|$| \())`;
const AS_MANY = phrase.gi`\bnumber of (${THING}) (?:is |will be |does )?(equal to|equals|the same as|${RELATION}) the number of (${THING})(?=[,.;]|$| and )`;
const FOR_SOME = phrase.gi`\w_\{[^}]*\} ?(?:is|=) ?(‹.›|\w) for (${HOW_MANY}) (${AMOUNT}) (?:pairs?|combinations?|cells?|\()[^.;]*`;
const EACH_OF = phrase.gi`\b(?:contains?|has) (?:each of )?((?:${THING}, ){0,4}${THING}) (${HOW_MANY}) (once|twice)(?: each)?`;
const EVERY_VALUE = phrase.i`\b(?:for )?(?:each|every|all)(?: of)?(?: the)? \w+(?: \w)? (?:from|between) (\d) (?:to|and) (${EXPRESSION})\b[^.;]*?\b(?:at least (?:once|one\b[^.;]*)|(?:appears?|occurs?|is present|are present)(?: in the \w+)?(?=[.;]|$))`;
const SO_MANY = phrase.g`\b(?:[Tt]here are|(?:grid|map|maze|board|field) (?:contains|has)) ([b-zB-Z]) (${THING})${END}`;
const ALL_OF = /\bcontains? (?:all|each|both)(?: of)? ((?:‹.›,? )+and ‹.›)(?=[.;]|$)/g;
const EACH_LINE =
  /\b(?:each|every|any|per) (?:of (?:these|the)(?: \w+)? )?(row|line|column|string)s?\b/i;
const DOUBT =
  /\b(?:if|unless|may|might|can be|possible|not guaranteed|not necessarily|must|should|wants?|needs?)\b/i;

function countRule(
  table: InputField,
  symbols: string,
  sentence: Sentence,
  write: (count: string) => string,
): string {
  const line =
    table.sizes.length === 2 ? EACH_LINE.exec(sentence.rest)?.[1]?.toLowerCase() : undefined;
  const part = line === undefined ? "" : line === "column" ? "[*][i]" : "[i][*]";
  return `${line ? "for i: " : ""}${write(`count(${table.name}${part}, ${written(symbols, table)})`)}`;
}

function rulesFor(
  thing: string,
  sentence: Sentence,
  write: (count: string) => string,
  isEach = false,
): string[] | undefined {
  const rules = sentence.scope.tablesOf(sentence.text).map((table) => {
    // In "a single integer t", the letter is a name even where the grid holds letters.
    if (isSymbolic(table) && /\bintegers?\b/.test(thing) && !/‹/.test(thing)) return undefined;
    if (!isSymbolic(table) && /\b(?:each|every|all|from|between)\b/i.test(thing)) return undefined;
    if (
      !isSymbolic(table) &&
      /\b(?:non-?zero|positive|not (?:equal to )?(?:0|zero))\b/.test(thing)
    ) {
      return [write(`${table.sides.map(bracketed).join("*")} - count(${table.name}, 0)`)];
    }
    const symbols = symbolsMeant(thing, table, sentence);
    if (symbols === undefined) return undefined;
    if (symbols.length === table.symbols?.length) return [];
    return (isEach ? [...symbols] : [symbols]).map((some) =>
      countRule(table, some, sentence, write),
    );
  });
  return rules.length === 0 || rules.includes(undefined)
    ? undefined
    : rules.flatMap((some) => some ?? []);
}

function counted(
  words: string,
  amount: string,
  thing: string,
  sentence: Sentence,
  isEach = false,
): string[] | undefined {
  const times = amount
    .replace(/ times?$/, "")
    .replace(/^(?:once|a single|a unique)$/, "1")
    .replace("twice", "2");
  const value = sentence.term(times);
  return value === undefined
    ? undefined
    : rulesFor(thing, sentence, (count) => `${count} ${relationOf(words)} ${value}`, isEach);
}

function eachCounted(
  words: string,
  amount: string,
  things: string | string[],
  sentence: Sentence,
): string[] | undefined {
  const rules = (Array.isArray(things) ? things : things.split(/,? and (?=the |an? )/)).map(
    (thing) => counted(words, amount, thing, sentence, true),
  );
  return rules.includes(undefined) ? undefined : rules.flatMap((some) => some ?? []);
}

export function readCounts(sentence: Sentence): void {
  const isClaim = (before: string): boolean =>
    !DOUBT.test(before.replace(/\b(?:may|can) (?:safely )?assume/, ""));
  const found = sentence.rules.length;
  sentence.take(EVERY_VALUE, ([least, last]) => {
    const [[table], most] = [sentence.scope.tablesOf(sentence.text), sentence.term(last)];
    return table && !isSymbolic(table) && most
      ? [`for v in ${least}..${most}: count(${table.name}, v) >= 1`]
      : undefined;
  });
  sentence.take(ALL_OF, ([things], before) =>
    isClaim(before)
      ? eachCounted("at least", "1", things.split(/,? (?:and )?/), sentence)
      : undefined,
  );
  sentence.take(APPEARS, ([thing = "", words = "", amount = ""], before) =>
    isClaim(before + thing)
      ? eachCounted(words, amount, thing.replace(/^.*\bthat\b/, ""), sentence)
      : undefined,
  );
  sentence.take(FOR_SOME, ([thing = "", words = "", amount = ""], before) =>
    isClaim(before) ? counted(words, amount, thing, sentence) : undefined,
  );
  sentence.take(EACH_OF, ([thing = "", words = "", amount = ""], before) =>
    isClaim(before) ? eachCounted(words, amount, thing, sentence) : undefined,
  );
  sentence.take(AS_MANY, ([thing, words, other], before) => {
    const [counts, others] = [thing, other].map((what) =>
      rulesFor(what, sentence, (count) => count),
    );
    return isClaim(before) && counts?.length === 1 && others?.length === 1
      ? [`${counts[0]} ${relationOf(words)} ${others[0].replace("for i: ", "")}`]
      : undefined;
  });
  sentence.take(NUMBER_OF, ([thing = "", low = "", high = "", words = "", amount = ""], before) => {
    const what = thing.replaceAll("plus the number of", "and");
    if (!isClaim(before)) return undefined;
    if (amount) return counted(words, amount, what, sentence);
    const [least, most] = [sentence.term(low), sentence.term(high)];
    return least && most
      ? rulesFor(what, sentence, (count) => `${least} <= ${count} <= ${most}`)
      : undefined;
  });
  sentence.take(
    COUNTED,
    ([words = "", amount = "", none, one, thing = "", further = ""], before) => {
      if (!isClaim(before) || (/^(?!a )./.test(one) && !/\bthere\b|guarantee/i.test(before)))
        return undefined;
      const isEach = /\beach\b|› and ‹/.test(thing);
      const first = counted(words, none ? "0" : one || amount, thing, sentence, isEach);
      const others = [...further.matchAll(FURTHER)].map(([, own, times = "", what = ""]) =>
        counted(own ?? words, times, what, sentence),
      );
      if (first && others.includes(undefined)) sentence.isHalfRead = true;
      return first && [...first, ...others.flatMap((rules) => rules ?? [])];
    },
  );
  sentence.take(SO_MANY, ([name, thing], before) => {
    const { grids } = sentence.scope;
    const isSide = grids.some(({ sides }) => sides.includes(name));
    if (isSide || !grids.every(isSymbolic) || !isClaim(before)) return undefined;
    sentence.doubt();
    return counted("", name, thing, sentence);
  });
  if (sentence.rules.length > found) sentence.take(new RegExp(EACH_LINE, "gi"), () => []);
}
