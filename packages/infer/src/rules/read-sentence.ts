import { symbolMentions } from "../symbols/mentions.ts";
import { contentWords } from "../symbols/words.ts";
import { RELATION, readBoundsInWords } from "./bounds-in-words.ts";
import { readCells } from "./cells.ts";
import { readComparisons } from "./comparisons.ts";
import { readConditions } from "./conditions.ts";
import { readCounts } from "./counts.ts";
import { readDistinct } from "./distinct.ts";
import { readDivisibility } from "./divisibility.ts";
import { readEdges } from "./edges.ts";
import { readRegions } from "./regions.ts";
import { readRestatements } from "./restatements.ts";
import { reworded } from "./rewordings.ts";
import { isSymbolic, type Scope } from "./scope.ts";
import { type ReadRule, Sentence } from "./sentence.ts";
import { readSums } from "./sums.ts";
import { readValueSets } from "./value-sets.ts";

export interface Understanding {
  readonly sentence: string;
  readonly rules: readonly ReadRule[];
  /** Whether something in it looks like a rule and was not understood. */
  readonly isUnstated: boolean;
}

export const PROMISE: RegExp =
  /\b(?:guarantee[ds]\b|(?:we|I) guarantee|additional constraint|(?:input|tests?) (?:is|are) (?:generated|constructed|chosen) (?:in such a way|so|such) that|(?:may|can|safely) assume|it is (?:known|assured|ensured) that)\b/i;

const RULE_LIKE = new RegExp(
  String.raw`[≤≥≠<>∈]|\b(?:${RELATION}|exactly|precisely|always|never|distinct|unique|no two|permutation|connected|reachable|symmetric|sorted|(?:in|de)creasing|divisible|multiple of|power of|is (?:odd|even)|will not|won['’]t|cannot|there (?:is|are|will be) no|(?:only|just) one|none|(?<!you )must|different|same (?:limits|constraints)|(?:do|does) ?n[o'’]t (?:overlap|intersect|touch|contain|share)|coincides?|surrounded|valid|legal|once|twice|(?:is|are) not both|(?:begins?|starts?) and ends? with|first and (?:the )?last (?:\w+ ){1,4}(?:consists?|contains?)|either [^,]*=[^,]* or [^,]*=[^,]*|the first \w (?:\w+ ){0,2}letters)\b|^(?!(?:Note|Here|The (?:rows|columns|cells)|If)\b).*\b(?:corners?|border|perimeter|(?:top|upper|bottom|lower)[- ](?:left|right)|first and (?:the )?last|(?:starting|initial) (?:cell|square))\b[^.]*\b(?:is|are|be|contains?) (?!(?:at|numbered|given|denoted|described|the|located)\b)`,
  "i",
);
const SWEEPING =
  /^(?:All|No|None|Neither|Any two|Both|Every(?! (?:line|row|test|character)))\b(?!.*\b(?:separated|numbered|indexed|listed|given in)\b)/;
const FORMULA = /[≤≥≠<>=∈]/;
/** A rule about cells or lists, and not a bound. */
const OF_CONTENTS = /[a-z]\(|"/;
/** What changes the meaning of such a rule, if it is left unread beside it. */
const QUALIFIER =
  /\b(?:except|unless|other than|apart from|without|(?:and|but) (?:they|it) (?:is|are) not|and so (?:is|are|does|do))\b/;

/** What is left of a sentence without the parts that were read and the lists of symbols. */
function leftOf({ rest, scope }: Sentence): string {
  const seen = new Set(scope.fields.filter(isSymbolic).flatMap(({ symbols = "" }) => [...symbols]));
  let left = rest;
  for (const { start, end } of symbolMentions(rest, { seen, isName: () => false }).reverse()) {
    left = `${left.slice(0, start)} ${left.slice(end)}`;
  }
  return left.replace(/‹[^›]*›|∈ ?\{[ ,]*\}/g, " ");
}

/** A constraint that lists a field's symbols must list them all, or it says something more. */
function narrowsSymbols({ rest, scope }: Sentence): boolean {
  const symbolic = scope.fields.filter(isSymbolic);
  const seen = new Set(symbolic.flatMap(({ symbols = "" }) => [...symbols]));
  const named = symbolMentions(rest, { seen, isName: () => false }).filter(
    ({ symbols }) => !scope.find(symbols) || /‹/.test(rest),
  );
  const listed = named.map(({ symbols }) => symbols).join("");
  return (
    listed !== "" &&
    !symbolic.some(({ symbols = "" }) =>
      [...symbols].every((one) => rest.includes(one) || listed.includes(one)),
    )
  );
}

function looksLikeRule(sentence: Sentence, isLimit: boolean): boolean {
  const left = leftOf(sentence);
  const isPromise = PROMISE.test(sentence.rest);
  const isSweeping = SWEEPING.test(sentence.text);
  if (!isLimit && !isPromise && !isSweeping) return RULE_LIKE.test(left.replace(/^If [^,]*,/, ""));
  const claim = isLimit ? left : left.slice(Math.max(0, left.search(PROMISE)));
  const names = sentence.scope.fields.map(({ said }) => said.toLowerCase());
  const words = contentWords(
    claim.replace(/\([^()≤≥≠<>=]*\)|\b[A-Z][a-z]+s?(?= [A-Z]\b(?! [a-z]+ed))/g, ""),
  ).filter(
    (word) =>
      !names.includes(word) &&
      !/^(?:length|english|latin|lowercas|uppercas|whol|numerical)$/.test(word),
  );
  return words.length > 0 || FORMULA.test(claim) || narrowsSymbols(sentence);
}

/** Where the layout has `x_1` and `x_2` as single values, a sentence about `x_i` is one about each. */
function instancesOf(text: string, scope: Scope): string[] {
  const INDEXED = /\b([A-Za-z])_\{[ijk](?:,? ?[ijk])?\}/g;
  const family = (word: string): string[] =>
    scope.fields.some(({ said }) => said === word)
      ? []
      : scope.fields
          .map(({ said }) => said)
          .filter((said) => new RegExp(`^${word}\\d+$`).test(said));
  const count = Math.max(1, ...[...text.matchAll(INDEXED)].map(([, word]) => family(word).length));
  return Array.from({ length: count }, (_, at) =>
    text.replace(INDEXED, (all, word) => family(word)[at] ?? all),
  );
}

/** `isLimit` says that the sentence stands among the constraints, where every sentence is a rule. */
export function readSentence(text: string, scope: Scope, isLimit: boolean): Understanding {
  const all = instancesOf(reworded(text), scope).map((wording) =>
    readInstance(text, wording, scope, isLimit),
  );
  return {
    sentence: text,
    rules: all.flatMap(({ rules }) => rules),
    isUnstated: all.some(({ isUnstated }) => isUnstated),
  };
}

function readInstance(
  text: string,
  wording: string,
  scope: Scope,
  isLimit: boolean,
): Understanding {
  const sentence = new Sentence(text, scope);
  sentence.rest = wording;
  readRestatements(sentence);
  readConditions(sentence);
  readSums(sentence);
  readDivisibility(sentence);
  readCells(sentence);
  readEdges(sentence);
  readCounts(sentence);
  readRegions(sentence);
  readComparisons(sentence, isLimit);
  readDistinct(sentence);
  readBoundsInWords(sentence);
  readValueSets(sentence);
  const isQualified =
    QUALIFIER.test(sentence.rest) && sentence.rules.some(({ text }) => OF_CONTENTS.test(text));
  const isUnstated = sentence.isShaky || isQualified || looksLikeRule(sentence, isLimit);
  // The words that were not understood may qualify those that were.
  const rules = sentence.rules.map((rule) => ({
    ...rule,
    guessed: rule.guessed || (isUnstated && OF_CONTENTS.test(rule.text)),
  }));
  return { sentence: text, rules, isUnstated };
}
