import { LANGUAGES, type Language } from "@gridsmith/workbench/languages";
import type { PageLanguage, Program } from "../state/programs.ts";

const [python, javascript] = ["Python", "JavaScript"].flatMap((wanted) =>
  LANGUAGES.filter(({ name }) => name === wanted),
);

export const PAGE_LANGUAGES: Record<PageLanguage, Language> = { python, javascript };

/** Those that the page knows by sight, but cannot run. */
const COMPILED = LANGUAGES.filter((each) => each !== python && each !== javascript);

export function compiledLanguageOf(source: string): Language | undefined {
  return COMPILED.find(({ signs }) => signs.test(source));
}

/** Python reads with `sys.stdin.readline()`, and calls it bare only after naming it so. */
const callsReadline = (source: string) =>
  /(?<![\w$.])readline\(\)/.test(source) &&
  !/\.readline\b/.test(source) &&
  !defines(source, "readline");

const defines = (source: string, name: string) =>
  new RegExp(`\\b(function|def|var|let|const|as) +${name}\\b|(?<![.\\w])${name}\\s*=(?!=)`).test(
    source,
  );

/** Undefined if the text shows neither, as while it is being typed. */
export function pageLanguageOf(source: string): PageLanguage | undefined {
  if (callsReadline(source)) return "javascript";
  return (["javascript", "python"] as const).find((each) =>
    PAGE_LANGUAGES[each].signs.test(source),
  );
}

/** What a JavaScript shell gives a program, and Node does not. */
const SHELL_FUNCTIONS = {
  readline: `function readline() {
  readline.lines ??= require("fs").readFileSync(0, "utf8").replace(/\\n$/, "").split("\\n").reverse();
  return readline.lines.pop();
}`,
  print: `function print(...values) {
  process.stdout.write(values.map(String).join(" ") + "\\n");
}`,
  write: `function write(...values) {
  process.stdout.write(values.map(String).join(" "));
}`,
};

/** A program for a JavaScript shell, made one for Node. Its own lines keep their numbers. */
export function runnable(program: Program): Program {
  const { language, source } = program;
  if (language !== "javascript" || !callsReadline(source)) return program;
  const missing = Object.entries(SHELL_FUNCTIONS).filter(([name]) => !defines(source, name));
  return { language, source: [source, ...missing.map(([, code]) => code)].join("\n\n") };
}
