// What stands around a checker's reading, in each language.
import { listed, repeatsAround, type Variable } from "@gridsmith/io";
import checkerH from "./checker.h?raw";
import checkerPy from "./checker.py?raw";
import helpersH from "./helpers.h?raw";
import helpersPy from "./helpers.py?raw";
import { type Code, helpersFor, indentedCode } from "./language.ts";
import wide from "./wide.h?raw";

export interface CheckerParts {
  /** The names that `check` is given. */
  readonly names: readonly Variable[];
  readonly flags: Record<"ANY_CASE" | "HAS_CASES" | "NEEDS_ANSWER", boolean>;
  /** Reads the input beside one output. */
  readonly reading: Code;
  /** The rules' own code. */
  readonly files: readonly string[];
  /** Whether the rules' arithmetic may pass 63 bits, and whether a number of the input may. */
  readonly wide: { readonly rules: boolean; readonly input: boolean };
}

export interface CheckerFile {
  /** The last entry of a list. */
  readonly last: string;
  /** What a name holds before it is read: a list, if it is repeated, or else nothing. */
  empty(isList: boolean): string;
  /** Gives a list one more such entry. */
  grow(list: string, isList: boolean): string;
  write(parts: CheckerParts): string;
}

const TAKEN = new Set(
  `answer check demand Case Number and as assert async await break class continue def del elif else except False
  finally for from global if import in is lambda None nonlocal not or pass raise return True try while with yield abs
  all any int len list max min range set str sum auto bool case char const default delete do double enum false float
  friend goto long new operator private public short signed static struct switch template this throw true union unsigned
  using void xor CR EOF LF NULL SPACE TAB linux unix`.split(/\s+/),
);

/** The statement's name, unless a language needs that word. */
export function plainName({ name }: Variable): string {
  return TAKEN.has(name) ? `${name}_` : name;
}

function advice(names: readonly Variable[], claim: string, nothing: string): string[] {
  const own = names.filter(({ printed }) => printed).map(plainName);
  return [
    `Called for each case whose output meets the format's rules. From the output: ${listed(own, "and")}.`,
    `Lists count from 0, and a name on a branch that was not taken is ${nothing}.`,
    ...(names.some(({ decimals }) => decimals)
      ? ["A number with a point is given without it: with two decimals, 1.5 is 150."]
      : []),
    `The reference's values are in answer, as in answer.${own[0]}; with no reference it is ${nothing}.`,
    `A failed ${claim} is a wrong answer.`,
  ];
}

const python: CheckerFile = {
  last: "[-1]",
  empty: (isList) => (isList ? "[]" : "None"),
  grow: (list, isList) => `${list}.append(${python.empty(isList)})`,
  write({ names, flags, reading, files }) {
    const header = [
      "#!/usr/bin/env python3",
      "# A checker, made by gridsmith from a format file. Your part is check().",
      "# It is called as testlib's are, with INPUT OUTPUT ANSWER, and exits as they do.",
      ...["re", "sys", "traceback"].map((name) => `import ${name}`),
      "from collections import Counter",
      "from types import SimpleNamespace",
    ];
    const check = [
      `def check(${[...names.map(plainName), "answer"].join(", ")}):`,
      [
        ...advice(names, "assert", "None").map((line) => `# ${line}`),
        'assert True, "say here what is wrong"',
      ],
    ];
    const settings = Object.entries(flags).map(
      ([name, on]) => `${name} = ${on ? "True" : "False"}`,
    );
    const own = indentedCode(["def read_cases(kept):", reading]);
    const definitions = [helpersPy, ...files, checkerPy].flatMap((file) => file.split("\n\n\n"));
    const parts = [
      header.join("\n"),
      indentedCode(check),
      ["# The rest reads the three files, and applies the format's rules.", ...settings].join("\n"),
      own,
      ...helpersFor(`main ${own}`, definitions),
      "main()",
    ];
    return `${parts.map((part) => part.trimEnd()).join("\n\n\n")}\n`;
  },
};

function typeOf(variable: Variable): string {
  const { symbols, shape } = variable;
  const element = symbols ? (shape.length > 0 ? "std::string" : "char") : "Number";
  const depth = repeatsAround([variable]).length + Math.max(0, shape.length - (symbols ? 1 : 0));
  return `${"std::vector<".repeat(depth)}${element}${">".repeat(depth)}`;
}

const testlib: CheckerFile = {
  last: ".back()",
  empty: () => "{}",
  grow: (list) => `${list}.emplace_back()`,
  write({ names, flags, reading, files, wide: isWide }) {
    const header = [
      "// A checker for testlib.h and C++17, made by gridsmith from a format file. Your part is check().",
      '#include "testlib.h"',
      ...["algorithm", "map", "optional", "set", "string", "tuple", "vector"].map(
        (name) => `#include <${name}>`,
      ),
      "",
      `using Number = ${isWide.input ? "__int128" : "long long"};`,
      "struct Case {",
      names.map((name) => `${typeOf(name)} ${plainName(name)};`),
      "};",
      "void finish(TResult result, const std::string &reason);",
      "#define demand(condition, message) \\",
      [
        '((condition) ? void() : finish(_wa, "line " + std::to_string(__LINE__) + " of the checker: " + (message)))',
      ],
      "",
      `void check(${[...names.map((name) => `const ${typeOf(name)} &${plainName(name)}`), "const Case &answer"].join(", ")}) {`,
      [
        ...advice(names, "demand", "0 or empty").map((line) => `// ${line}`),
        'demand(true, "say here what is wrong");',
      ],
      "}",
      "",
      "// The rest reads the three files, and applies the format's rules.",
      `const bool ${Object.entries(flags)
        .map(([name, on]) => `${name} = ${on}`)
        .join(", ")};`,
      "int case_number = 0;",
      "",
      "void finish(TResult result, const std::string &reason) {",
      [
        'std::string place = HAS_CASES && case_number ? "case " + std::to_string(case_number) + ": " : "";',
        'quitf(result, "%s", (place + reason).c_str());',
      ],
      "}",
      "",
      "void check_case(const Case &kept, const Case &answer) {",
      [`check(${[...names.map((name) => `kept.${plainName(name)}`), "answer"].join(", ")});`],
      "}",
      "",
      "namespace rules {",
    ];
    const [, reader, ...ours] = checkerH.split("\n\n");
    // The wide way to read a number goes by words, and so serves either width.
    const numbers = wide
      .split("\n\n")
      .filter((text) => isWide.rules || text.includes("read_number("));
    const definitions = [
      ...helpersH.split("\n\n"),
      ...numbers,
      ...files.flatMap((file) => file.split("\n\n")),
      ...ours,
    ];
    const own = indentedCode(["void read_cases() {", reading, "}"]);
    const main = [
      "int main(int argc, char *argv[]) {",
      ["registerTestlibCmd(argc, argv);", "rules::judge(rules::read_cases);"],
      "}",
    ];
    const parts = [
      indentedCode(header),
      reader,
      ...helpersFor(`judge ${own}`, definitions),
      own,
      "}  // namespace rules",
      indentedCode(main),
    ];
    return `${parts.map((part) => part.trimEnd()).join("\n\n")}\n`;
  },
};

export const CHECKER_FILES: Record<"python" | "testlib", CheckerFile> = { python, testlib };
