// Some statements number the lines of the input: "Line 1: …", "Lines 2..N+1: …".

const TERM = String.raw`(?:\d+[A-Z]?|[A-Za-z])\b`;
const SUM = `${TERM}(?: ?\\+ ?${TERM})*`;
const NUMBERED = new RegExp(
  `^(?:\\* )?Lines? (${SUM})(?: ?(?:\\.\\.|…|to|—|-) ?(${SUM}))?(?= ?:| contains?)( ?: (?:(?:Line \\S*i\\S*|Each line|The next \\S+ lines)(?= )|(?:An?(?= (?!and )[a-z\\d])|The|One|Two|Three|Four|Five)\\b|(?=[A-Z]\\b)))?`,
  "gm",
);

/** "For each i between 1 and N, line i+2 contains …" */
const EACH_INDEX =
  /\bFor each (?:i between 1 and|1 ?≤ ?i ?≤) ?(\w+), (?:the i ?\+ ?\d-\w\w line|line i ?\+ ?\d) /g;

/** How many lines run from `N+2` to `2N+M+1`. */
function countFrom(first: string, last: string): string {
  const factors = new Map<string, number>();
  for (const [sign, sum] of [
    [1, last],
    [-1, first],
    [1, "1"],
  ] as const) {
    for (const [, digits, name] of sum.matchAll(/(?=\w)(\d*)([A-Za-z]?)/g))
      factors.set(name, (factors.get(name) ?? 0) + sign * Number(digits || 1));
  }
  return [...factors]
    .filter(([, factor]) => factor !== 0)
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, factor]) => (factor === 1 && name ? name : `${factor}${name}`))
    .join(" + ")
    .replaceAll("+ -", "- ");
}

/** Words such lines as other statements do, by their order and count. */
export function withoutLineNumbers(text: string): string {
  return text
    .replace(EACH_INDEX, "Each of the next $1 lines ")
    .replace(NUMBERED, (_, first, last, opening = "") => {
      const lines = last ? `Each of the next ${countFrom(first, last)} lines` : "The next line";
      const hasVerb = opening === "" || /line/i.test(opening);
      return hasVerb ? lines : `${lines} contains${opening.replace(/ ?:/, "").toLowerCase()}`;
    });
}
