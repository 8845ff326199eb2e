// A printed number that is the least or greatest possible is the same in every right answer.
import { AND, phrase } from "../formula/phrases.ts";
import type { InputField } from "../rules/scope.ts";

const BEST =
  "(?:minim(?:um|al)|maxim(?:um|al)|smallest|largest|least|greatest|fewest|lowest|highest)";
const MEASURE = "(?:number|amount|count|cost|total|sum|length|size|time|distance|score|value)";
const OPTIMUM = `(?:the )?(?:sought |required |desired )?${BEST} (?:possible\\b|${MEASURE}\\b)`;
const EXCUSED =
  /(?:\bnot|n['’]t|\bno need) (?:\w+ ){0,3}(?:m(?:in|ax)imi[sz]|(?:the )?(?:minim|maxim|optim|shortest|smallest))/i;
/** "The largest value in your array" differs from answer to answer. */
const OF_OWN_ANSWER =
  /^ (?:\w+ )?(?:in|of|among) (?:your|the (?:\w+ed|resulting) )|^ (?:in|among) /;
const ASKS = /\b(?:[Ff]ind|[Pp]rint|[Oo]utput|[Dd]etermine|[Cc]alculate|[Cc]ompute|What is) /;

/** What the Output section says that a single number is. */
function descriptionOf({ said, line }: InputField, sentences: readonly string[]): string[] {
  const named = phrase`(?:^|, |\b(?:and|where|[Ll]et) )${said}(?: ?\([^()]*\))? (?:is|be|should be|must be) (.*)`;
  const alone = phrase`\bcontains? (?:(?:an?|one|the|single|only|positive|non-negative|integer|number) )*(?:integer|number)?(?:,? ?${said}\b)?(?: ?\(.*?\))?(?:[,:]| ?[-—]| equal to| (?:that |which )?(?:denot|represent)\w+)? ?(the .*|${BEST} .*)`;
  // Of "x and y — the least cost and the cell", only the first description surely has its name.
  const leading = phrase`\b(?:integers|numbers):? ${said}(?:${AND}\w+)+(?: ?\(.*?\))?(?:[,:]| —) (the ${BEST} (?:possible )?${MEASURE}\b.*)(?:,| and) the `;
  const [told = ""] = line.sentences;
  return [
    ...((line.fields.length === 1 ? alone : leading).exec(told)?.slice(1) ?? []),
    ...sentences.flatMap((text) => named.exec(text)?.[1] ?? []),
  ];
}

export function isOptimum(
  field: InputField,
  sentences: readonly string[],
  story: readonly string[],
): boolean {
  if ([...sentences, ...story].some((text) => EXCUSED.test(text))) return false;
  // "The number of moves" is an optimum if the task is to find the minimum number of moves.
  const sought = story
    .filter((text) => ASKS.test(text))
    .flatMap((text) => phrase`\bthe ${BEST} (?:possible )?(.*)`.exec(text)?.[1] ?? []);
  return descriptionOf(field, sentences).some((description) => {
    const best = phrase`^${OPTIMUM}`.exec(description);
    if (best) return !OF_OWN_ANSWER.test(description.slice(best[0].length));
    const what = description.replace(/^the |\.$/g, "");
    const goesOn = /^(?:[,.?]| (?:after|needed|required|necessary|to|that)\b)/;
    return sought.some((text) => text.startsWith(what) && goesOn.test(text.slice(what.length)));
  });
}
