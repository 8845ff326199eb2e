export type SectionKind =
  | "legend"
  | "input"
  | "output"
  | "constraints"
  | "test set"
  | "scoring"
  | "notes"
  | "examples"
  | "remarks"
  | "sample input"
  | "sample output"
  | "sample table";

const NUMBER = String.raw`(?: ?#?\d+)?`;
const SAMPLE = "(?:sample|example)";
const HEADINGS: readonly (readonly [SectionKind, string])[] = [
  ["legend", "(?:the )?problem(?: statement| description)?|description|statement|background|task"],
  ["sample table", `(?:${SAMPLE} )?input${NUMBER} (?:${SAMPLE} )?output${NUMBER}`],
  ["sample input", `${SAMPLE} inputs?${NUMBER}|input ${SAMPLE}${NUMBER}|input ?#?\\d+`],
  [
    "sample output",
    `${SAMPLE} outputs?${NUMBER}|output (?:for (?:the )?)?${SAMPLE}(?: input)?${NUMBER}|output ?#?\\d+`,
  ],
  ["input", "(?:the )?inputs?(?: format| specification| data| description)?|input and output"],
  ["output", "(?:the )?outputs?(?: format| specification| data| description)?"],
  ["constraints", "(?:input )?(?:constraints?|limits|restrictions)"],
  [
    "test set",
    String.raw`(?:(?:small|medium|large) (?:data ?set|input)|test set \d)(?: ?\d)?(?: ?[-(—].*)?`,
  ],
  ["scoring", `scoring|points|subtasks?${NUMBER}|partial scores?|grading`],
  ["examples", `(?:additional )?${SAMPLE}s?(?: tests?)?${NUMBER}|additional sample.*`],
  ["notes", `notes?|hints?|(?:${SAMPLE} )?explanations?(?: (?:of|for) .{1,20})?${NUMBER}`],
];
const PATTERNS = HEADINGS.map(([kind, text]) => [kind, new RegExp(`^(?:${text})$`, "i")] as const);

export function headingKind(line: string): SectionKind | undefined {
  if (line.length > 80) return undefined;
  const words = line
    .replace(/^\s*(?:#+ |-{3,})|\*\*|-{3,}\s*$/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?(?:Copy|:) ?$/, "")
    .trim();
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}
