export type SectionKind =
  | "legend"
  | "input"
  | "output"
  | "constraints"
  | "test set"
  | "scoring"
  | "notes"
  | "credits"
  | "comments"
  | "examples"
  | "remarks"
  | "sample input"
  | "sample output"
  | "sample table";

const NUMBER = String.raw`(?: ?#? ?\d+)?`;
const SAMPLE = "(?:sample|example)";
const OF_STREAM = "(?: format| specifications?| data| description| section| file)?";
const HEADINGS: readonly (readonly [SectionKind, string])[] = [
  [
    "legend",
    "(?:the )?problem(?: statement)?|(?:problem |function )?description|statement|background|task",
  ],
  ["sample table", `(?:${SAMPLE} )?input${NUMBER} (?:${SAMPLE} )?output${NUMBER}`],
  ["sample input", `${SAMPLE} inputs?${NUMBER}|input ${SAMPLE}${NUMBER}|input ?#?\\d+`],
  [
    "sample output",
    `(?:${SAMPLE}|expected) outputs?${NUMBER}|output (?:for (?:the )?)?${SAMPLE}(?: input)?${NUMBER}|output ?#?\\d+`,
  ],
  ["input", `(?:the )?inputs?${OF_STREAM}|input and output`],
  ["output", `(?:the )?outputs?${OF_STREAM}`],
  ["constraints", "(?:input )?(?:constraint?s?|limits|restrictions)|for all subtasks"],
  [
    "test set",
    String.raw`(?:(?:small|medium|large) (?:data ?set|input)|test set \d)(?: ?\d)?(?: ?[-(—].*)?`,
  ],
  [
    "scoring",
    `scor(?:e|ing)|points|the following table .* marks are distributed\\.?|sub ?tasks?${NUMBER}|for \\d+ (?:points|marks)|(?:partial |sub)(?:scor\\w+|points?)|grading`,
  ],
  [
    "examples",
    `(?:additional )?${SAMPLE}s?(?: tests?| (?:test ?)?cases?| input(?: and |/)output)?${NUMBER}|additional sample.*`,
  ],
  [
    "notes",
    `notes?|hints?|hacks?(?: format)?|(?:${SAMPLE} )?explanations?(?: (?:of|for) .{1,40})?${NUMBER}|(?:in|out)put details`,
  ],
  [
    "credits",
    "(?:problem )?(?:credits|authors?|source)|added by|more info|submit(?: solution!?)?|report an issue",
  ],
  ["comments", "(?:hide )?comments|solutions?|editorial"],
];
const PATTERNS = HEADINGS.map(([kind, text]) => [kind, new RegExp(`^(?:${text})$`, "i")] as const);

/** The stems of headings in other languages, in the order that English puts their words. */
const STEMS = Object.entries({
  sample: /пример|приклад|例|예제|e[jx]empl|esempi|beispiel|przykład|exempel|ví dụ/i,
  input: /вход|вхід|ввод|исходн|[输輸]入|入力|입력|entrada|entrée|eingabe|wejści|indata|liệu vào/i,
  output:
    /выход|вихід|вывод|результат|[输輸]出|出力|출력|salida|saída|sortie|ausgabe|wyjści|utdata|kết quả|liệu ra/i,
  constraints: /ограничения|制約|范围|제한$|restri[cç]|contraintes|ograniczenia|giới hạn/i,
  explanation: /примечани|пояснени|解释|说明|explica|wyjaśnieni|förklaring|giải thích/i,
});

function inEnglish(words: string): string {
  if (words.length > 32 || /[.,:。，、：$≤<]/.test(words)) return words;
  const english = STEMS.filter(([, stem]) => stem.test(words)).map(([word]) => word);
  return english.includes("explanation") ? "explanation" : english.join(" ") || words;
}

/** A heading may have Markdown's marks, a colon, and a remark in brackets such as "(file a.in)". */
export function headingKind(line: string, isForeign = false): SectionKind | undefined {
  if (line.length > 100) return undefined;
  const words = line
    .replace(/^\[(.*)\]\s*$/, "$1")
    .replace(/^\s*(?:#+|-{3,})|[*_`‹›]|(?:-{3,}|#+)\s*$|(?<=\S)\s*(?:\(.*\)|\[.*\])/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?(?:Copy|[:：]) ?$/, "")
    .trim();
  const english = isForeign ? inEnglish(words) : words;
  return PATTERNS.find(([, pattern]) => pattern.test(english))?.[0];
}
