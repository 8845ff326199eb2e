// Tasks that ask for something to be built, and take it as understood that several answers are right.
import { phrase } from "../formula/phrases.ts";
import { type Statement, sentencesOf } from "../text/statement.ts";

const THING =
  "(?:way|sequence|subsequence|array|permutation|string|matrix|grid|table|tree|graph|path|route|tour|cycle|set|subset|order|ordering|arrangement|colou?ring|assignment|placement|plan|strategy|schedule|partition|pair|triple|example|solution|configuration|tiling)";
const STEP = "(?:operation|move|action|swap|step|command)";
const ASKS =
  /\b(?:construct|build|find|make|create|fill|suggest|show|print|output|count|compute|calculate|determine|answer|tell|report|suggesting)\b|\?$/i;
const ASKS_FOR_ONE = [
  /^Construct\b|\b(?:task is|asked|needs?|have|has|wants?|you) to construct\b/,
  phrase.i`\b(?:construct|build|find|create|suggest|show|come up with|(?:print|output)(?=.*\b(?:that|which|such|satisf))) (?:such )?(?:an?|any|some|one) (?:(?!of |number |single )[\w×-]+ ){0,4}?${THING}\b`,
  /\b(?:find|print|output|suggest(?:ing)?) (?:some|the way)\b|^Find \w+ (?:\w+ )?integers\b.* such that/i,
];
const PRINTS_ONE = [
  phrase.i`\b(?:print|output) (?:some|(?:one|an?) (?:optimal|valid|possible|suitable|correct)) (?:\w+ )?${THING}\b|\b(?:print|output) a sequence of (?:at most|no more than) `,
  phrase.i`\b(?:print|output) (?:the|a|such an?) (?:\w+ )?(?:way|plan|strategy|route)\b|\bprint (?:(?:a|one) solution|the constructed)|\bone specific\b|\bthere is an optimal solution`,
  phrase.i`(?<!\b(?:of|after|if|is|exists) (?:the|a|such a) )\bsequence of ${STEP}s\b|\b(?:describing|descriptions? of|describe) (?:the |an? |each |your )?(?:\S+ )?${STEP}s?\b`,
  phrase.i`(?<!after )\byour (?:${THING}|${STEP}s|construction)\b(?! (?:will|is|would) (?:be )?(?:considered|accepted|judged))`,
  phrase.i`(?:—|\b(?:print|output)\b(?!.*\bif\b)) ?(?:any|an?|such) (?:[\w-]+ ){0,3}?${THING}\b.*\b(?:satisf|meet)`,
  /\b(?:[Tt]hey|numbers|integers) (?:must|should) (?:form|satisfy)\b|^If there (?:is|are) .* such that .*, print (?:it|them|their)\b/,
  /\bprint \w+ (?:\S+ )?integers [a-z](?:, [a-z])* and [a-z] (?:that satisfy|satisfying|such that)\b/i,
  // What has only one right value needs no bounds.
  /\b(?:[Pp]rint|[Oo]utput|contains?)\b[^.]*\b(?:integers?|numbers?),? [A-Za-z](?:[^a-z(]|\b[a-z]\b|and)*\((?![^()]*≤ ?[ij] ?≤[^,()]*\))[^()]*≤/,
];
/** A verdict or an optimum, and then the thing that shows it. */
const SHOWS_PROOF =
  /(?:‹yes›|\b(?:print|output|contain)\b[^.]*\bthe (?:minim|maxim)\w+ ).*\b(?:second|next|following|extra|additional) (?:\S+ )?lines?\b/i;
/** Where an answer may not exist, a list or a word in its place is most likely one example of several. */
const EXISTS =
  /\b(?:(?:answer|solution|such an? \w+) always exists|always exists an? (?:answer|solution)|or (?:otherwise )?(?:determine|report|say|tell|state) (?:that )?(?:it|there|no))\b/;
const MAY_NOT_EXIST =
  /\bif\b[^.]*(?:\b(?:exists?|no such|no (?:solution|answer|way)|impossible|cannot be satisfied|there isn['’]t)\b)|‹IMPOSSIBLE›/i;
const PICKS_VALUE =
  /minim|maxim|[a-z]{3}est\b|\b(?:number|sum) of|\bquer|\bi-th (?:of these )?(?:line|number|integer)s? .*\b(?:answer|equal)/i;
const VERDICTS = /Case #\d+:|\b(?:(?:im)?possible|yes|no)\b/gi;
const COUNTS = /\b(?:number of (?:\w+ )?ways|how many)\b/i;
const PICKS_ONE =
  /lexicographical|alphabetical|\b(?:print|output|list|find|by) all (?:the )?possible\b|\bunique(?:ly)?\b(?<!(?:be|are) unique)|\bmod(?:ulo)?\b|\bthere is (?:always )?(?:exactly|only) one (?:possible|such|answer|solution)\b/i;
const IS_UNIQUE =
  /\bproved that there exists a unique\b|\b(?:answer|exists and) is unique\b|\brequired \w+ is lexicographically/;
const ASKS_FOR_VALUE = /minim|maxim|smallest|largest|shortest|cheapest|optimal|number of|\byes\b/i;
const ONE_VALUE = /^(?:-?[\d.]+|yes|no)?$/i;

/** Whether a tale of building ends in a plain number or verdict. */
export function printsOnlyValues({ samples }: Statement, output: string): boolean {
  const lines = samples.flatMap(({ answer }) => answer?.split("\n") ?? []);
  const goesOn = /\b(?:next|second|following|then)\b/i.test(output);
  return ASKS_FOR_VALUE.test(output) && !goesOn && lines.every((line) => ONE_VALUE.test(line));
}

export function asksToConstruct(statement: Statement): boolean {
  // "Construct a tree such that …" is the task, unless a question about that tree comes after it.
  const task = sentencesOf(statement, "legend").findLast((text) => ASKS.test(text)) ?? "";
  if (task.startsWith("Construct")) return true;
  const output = sentencesOf(statement, "output");
  if ([task, ...output].some((text) => PICKS_ONE.test(text))) return false;
  if (sentencesOf(statement, "legend").some((text) => IS_UNIQUE.test(text))) return false;
  if (output.length === 1 && COUNTS.test(output[0])) return false;
  if (printsOnlyValues(statement, output.join(" "))) return false;
  const answers = statement.samples.map(({ answer = "" }) => answer.replace(VERDICTS, ""));
  const isList = answers.some((answer) => /\S \S/.test(answer));
  const isWord =
    output.some((text) => /\b(?:string|characters|sequence)\b/.test(text)) &&
    answers.some((answer) => /\S{3}/.test(answer));
  const isExample = (isList || isWord) && ![task, ...output].some((text) => PICKS_VALUE.test(text));
  return (
    SHOWS_PROOF.test(output.join(" ")) ||
    ((isList || isExample) && [task, ...output].some((text) => EXISTS.test(text))) ||
    (isExample && output.some((text) => MAY_NOT_EXIST.test(text))) ||
    (!COUNTS.test(task) && ASKS_FOR_ONE.some((pattern) => pattern.test(task))) ||
    output.some((text) => PRINTS_ONE.some((pattern) => pattern.test(text)))
  );
}
