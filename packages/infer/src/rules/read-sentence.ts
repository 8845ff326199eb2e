import { readBoundsInWords } from "./bounds-in-words.ts";
import { readCells } from "./cells.ts";
import { readComparisons } from "./comparisons.ts";
import { readConditions } from "./conditions.ts";
import { readCounts } from "./counts.ts";
import { readDistinct } from "./distinct.ts";
import { readDivisibility } from "./divisibility.ts";
import { readEdges } from "./edges.ts";
import { type StatementPart, saysMore } from "./leftover.ts";
import { readRegions } from "./regions.ts";
import { readRestatements } from "./restatements.ts";
import { reworded } from "./rewordings.ts";
import type { Scope } from "./scope.ts";
import { type ReadRule, Sentence } from "./sentence.ts";
import { readSums } from "./sums.ts";
import { readValueSets } from "./value-sets.ts";

export interface Understanding {
  readonly sentence: string;
  readonly rules: readonly ReadRule[];
  /** Whether some of it is neither read nor known to be harmless. */
  readonly isUnstated: boolean;
}

/** A rule about cells or lists, and not a bound. */
const OF_CONTENTS = /[a-z]\(|"/;
/** What changes the meaning of such a rule, if it is left unread beside it. */
const QUALIFIER =
  /\b(?:except|unless|other than|apart from|without|(?:and|but) (?:they|it) (?:is|are) not|and so (?:is|are|does|do))\b/;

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

export function readSentence(text: string, scope: Scope, part: StatementPart): Understanding {
  const all = instancesOf(reworded(text), scope).map((wording) =>
    readInstance(text, wording, scope, part),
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
  part: StatementPart,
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
  readComparisons(sentence, part === "constraints");
  readDistinct(sentence);
  readBoundsInWords(sentence);
  readValueSets(sentence);
  const isQualified =
    QUALIFIER.test(sentence.rest) && sentence.rules.some(({ text }) => OF_CONTENTS.test(text));
  const isUnstated = sentence.isHalfRead || isQualified || saysMore(sentence, part);
  // The words that were not understood may qualify those that were.
  const rules = sentence.rules.map((rule) => ({
    ...rule,
    guessed: rule.guessed || (isUnstated && OF_CONTENTS.test(rule.text)),
  }));
  return { sentence: text, rules, isUnstated };
}
