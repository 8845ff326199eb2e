// "All x_{i,j} are distinct", "no two cells coincide", "a permutation", "symmetric", "sorted".
import { EXPRESSION, phrase } from "../formula/phrases.ts";
import { bracketed } from "../formula/term.ts";
import { distinctRules } from "./distinct-subjects.ts";
import { isMany } from "./scope.ts";
import type { Sentence } from "./sentence.ts";

const CLAUSE =
  "((?:‹.›|\\([^()]*\\)|\\{[^{}]*\\}|[^,;.:—(){}‹]|,(?= ?(?:\\w_|…|\\(|(?:and )?\\w\\b(?! [a-z]{3}(?<!and|are)))))*?)";
const DIFFERENT = "(?:(?:pairwise|mutually|all) )*(?:distinct|different|unique)";
const SAME =
  "(?:coincide|(?:are|be|is|have|share|contain) (?:at |in )?(?:the same|equal|identical)(?: [a-z]+)?)";
const SAID = phrase.gi`(?<=^|[,;:—(] ?)${CLAUSE} (?:(?:are|will be|is|are guaranteed to be) ${DIFFERENT}(?: from each other)?(?! from| [a-z]+s\b)|(?:do(?:es)? ?n[o'’]t|will not|won['’]t|never|cannot) ${SAME}(?: with the (?:final|finish|end|target|destination)\w*(?: \w+)?)?|are not (?:the same|equal)|(?:appears?|occurs?|is present)(?: in the \w+)? (?:exactly|at most|only) once)|\bno (?:two )?${CLAUSE} (?:will )?(?:${SAME}|(?:appears?|occurs?|is (?:given|listed|repeated|mentioned)) (?:more than once|twice|in more than one \w+))`;
const INTRODUCED = phrase.g`\b${DIFFERENT}(?= (?:positive )?(?:integers|numbers))`;
const EACH_ONCE = phrase.g`\b(?:[Ee]ach|every|all)(?: of)?(?: the)? (?:integers?|numbers?) (?:from|between) (${EXPRESSION}) (?:to|and|through) (${EXPRESSION})(?:,? inclusive,?)? (?:exactly )?once`;
const PERMUTATION = phrase.g`\b(?:is|are|forms?|be) (?:a permutation|permutations)\b(?: of (?:the )?(?:integers |numbers )?(?:from )?[({]? ?(\d)(?: to | through |, ?(?:\d, ?)*… ?,? ?| ?… ?)(${EXPRESSION}) ?[)}]?)?`;

export function readDistinct(sentence: Sentence): void {
  const { scope, text } = sentence;
  sentence.take(SAID, ([said, denied], before) => {
    const what = (said || denied || "").replace(/^.*\bthat\b/, "");
    if (
      /\b(?:if|not guaranteed|answer|solution|path|adjacent|neighbou?ring)\b/i.test(
        before + said + denied,
      )
    )
      return undefined;
    const rules = distinctRules(what, sentence);
    const range = phrase`(?:from|between) (${EXPRESSION}) (?:to|and) (${EXPRESSION})`
      .exec(what)
      ?.slice(1)
      .map((end) => sentence.term(end));
    const name = /^distinct\((\w+)\)$/.exec(rules?.[0] ?? "")?.[1];
    return name && range?.every(Boolean)
      ? [`${range[0]} <= ${name} <= ${range[1]}`, ...(rules ?? [])]
      : rules;
  });
  sentence.take(
    /(?<!\b(?:different|distinct) \w+ are )\b(?:marked|denoted|labell?ed|represented) (?:by|with) (?:different|distinct) (letters|digits)/g,
    ([what]) => distinctRules(what, sentence),
  );
  sentence.take(INTRODUCED, (_, before) =>
    /\b(?:two|2) $/.test(before) ? undefined : distinctRules("", sentence),
  );
  sentence.take(/\bno two (?:equal|identical|same) ([^,;.]*)/g, ([what]) =>
    distinctRules(what, sentence),
  );
  sentence.take(/(?<=§ and )(?:distinct|different)\b/g, () => distinctRules("start", sentence));
  const [table] = scope.tablesOf(text);
  if (!table) return;
  sentence.take(EACH_ONCE, ([from, to]) => {
    const [least, most] = [sentence.term(from), sentence.term(to)];
    return least && most
      ? [`${least} <= ${table.name} <= ${most}`, `distinct(${table.name})`]
      : undefined;
  });
  sentence.take(PERMUTATION, ([from, to], before, after) => {
    if (/\b(?:row|column|line)s?\b/.test(before)) return undefined;
    // A permutation of other values is not one of 1 to n.
    sentence.isHalfRead ||= /^ of (?!length|size|\w (?:elements|integers|numbers))/.test(after);
    const named = scope.namedIn(before).filter(isMany);
    const [least, most] = [from, to].map((end) => sentence.term(end));
    if (from && !(least && most)) return undefined;
    return (named.length > 0 ? named : [table]).flatMap(({ name, sides }) => {
      if (from) return [`distinct(${name})`, `${least} <= ${name} <= ${most}`];
      sentence.addFallback(`1 <= ${name} <= ${sides.map(bracketed).join("*")}`);
      return [`distinct(${name})`];
    });
  });
  sentence.take(/\bis (?:a )?symmetric(?:al)?\b/g, () =>
    table.sizes.length === 2 ? [`symmetric(${table.name})`] : undefined,
  );
  sentence.take(
    /\bin (?:strictly )?(increasing|ascending|non-?decreasing) order\b/g,
    ([order = ""]) => {
      const field = scope.fields.find(
        ({ line, sizes }) => sizes.length === 1 && line.sentences.includes(text),
      );
      if (!field) return undefined;
      return [
        `sorted(${field.name})`,
        ...(order === "increasing" ? [`distinct(${field.name})`] : []),
      ];
    },
  );
}
