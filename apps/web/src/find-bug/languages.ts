import type { Language, Program } from "./props.ts";

export const LANGUAGES: Record<Language, { name: string; extension: string; signs: RegExp }> = {
  python: {
    name: "Python",
    extension: "py",
    signs: /^\s*(def \w+\(|from [\w.]+ import |import [\w., ]+$|for .+ in .+:)|\b(input|print)\(/m,
  },
  javascript: {
    name: "JavaScript",
    extension: "js",
    signs:
      /\b(require\(["'`]|console\.log\(|process\.std|readFileSync)|^\s*((var|let|const) [\w$[{][^=\n]*=|function [\w$]+\(.*\)\s*\{|(for|while) ?\((var|let|const) )/m,
  },
};

/** A language that the page knows by sight, but cannot run. */
export interface CompiledLanguage {
  readonly name: string;
  readonly extension: string;
  readonly signs: RegExp;
}

/** The first that matches counts, so each comes before those that it can look like. */
const COMPILED: readonly CompiledLanguage[] = [
  {
    name: "C++",
    extension: "cpp",
    signs:
      /^\s*(#\s*include\s*<([\w/]+|bits\/.+)>|using namespace \w+;|template\s*<)|^[^#\n]*\bstd::(cin|cout|vector)\b/m,
  },
  { name: "C", extension: "c", signs: /^\s*(#\s*include\s*[<"].+\.h[>"]|int main\s*\(.*\)\s*\{)/m },
  {
    name: "C#",
    extension: "cs",
    signs: /^\s*using (static )?System\b[\w.]*;|^[^#\n]*\bConsole\.(Read|Write)(Line)?\(/m,
  },
  { name: "Kotlin", extension: "kt", signs: /^\s*(\w+ )?fun main\s*\(|^import kotlin\./m },
  {
    name: "Java",
    extension: "java",
    signs: /^import java\.|^[^#\n]*\bvoid main\s*\(\s*(final )?String/m,
  },
  { name: "Go", extension: "go", signs: /^package main\s*$/m },
  { name: "Rust", extension: "rs", signs: /^\s*(pub )?fn main\s*\(/m },
];

export function compiledLanguageOf(source: string): CompiledLanguage | undefined {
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
export function languageOf(source: string): Language | undefined {
  if (callsReadline(source)) return "javascript";
  return (["javascript", "python"] as const).find((each) => LANGUAGES[each].signs.test(source));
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
