/** Words that say nothing about which symbol or which rule is meant. */
const FILLER = new Set(
  `a an the this that these those it its they them their there here is are be been being was were will would shall can may
  has have had do does of in on at to by as with for from into within among and or also both each every all any such which who
  where whose respectively inclusive inclusively always still already initially initial note addition additionally moreover
  furthermore however so then i e j x y th guaranteed guarantee guarantees assume assumed safely you we your given input data file
  test case cases testcase tests set grid matrix map maze board field table picture image room plan area description whole entire
  cell square tile character char symbol letter position location point element entry value number integer numbers pair
  contain containing contained consist consisting hold satisfy satisfying satisfied condition constraint following follow
  represent represented representing denote denoted denoting mark marked mean meaning stand indicate indicating correspond
  corresponding describe described describing labeled labelled painted colored coloured written equal equals used use
  appear occur present exist located placed string if otherwise either only s true one type kind time`
    .split(/\s+/)
    .map(stem),
);

const SYNONYMS: Readonly<Record<string, string>> = Object.fromEntries(
  [
    "empty free blank vacant open passable unoccupied unblocked clean",
    "wall obstacle blocked block impassable",
    "start begin source entrance",
    "goal finish end exit destination target",
  ].flatMap((group) =>
    group.split(" ").map((word) => [stem(word), stem(group.split(" ")[0] ?? "")]),
  ),
);

function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<=\w{2}[^s])s$/, "")
    .replace(/(?<=\w{3})(?:ing|ed)$/, "")
    .replace(/(?<=\w{4})e$/, "");
}

/** The words of a text that carry its meaning, with inflections and near synonyms made one. */
export function contentWords(text: string): string[] {
  const words = text.replace(/‹[^›]*›|\w+_\{[^}]*\}|['’]s\b/g, " ").match(/[A-Za-z]{2,}/g) ?? [];
  return words
    .map(stem)
    .filter((word) => !FILLER.has(word))
    .map((word) => (Object.hasOwn(SYNONYMS, word) ? (SYNONYMS[word] as string) : word));
}
