import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { compiledLanguageOf, pageLanguageOf, runnable } from "../src/find-bug/languages.ts";
import { problemFolder } from "../src/find-bug/problem-folder.ts";

const CSHARP = "using System;\nclass P { static void Main() { Console.WriteLine(1); } }";

test.each([
  ["C++", "#include <bits/stdc++.h>\nint main() {}"],
  ["C++", '#include <stdio.h>\n#include<vector>\nint main() { puts("1"); }'],
  ["C", "#include <stdio.h>\nint main(void) { int *new = 0; }"],
  ["C#", CSHARP],
  ["C#", "var n = int.Parse(Console.ReadLine());"],
  ["Kotlin", "import java.util.*\nfun main() {\n    print(readln())\n}"],
  ["Kotlin", "fun main(args: Array<String>) = print(readLine())"],
  ["Java", "class A {\n  public static void main(String[] a) { System.out.print(1); }\n}"],
  ["Go", 'package main\nimport "fmt"\nfunc main() { fmt.Print(1) }'],
  ["Rust", 'use std::io;\nuse std::string::String;\nfn main() { print!("1"); }'],
  ["javascript", "print(readline())"],
  ["javascript", "var n = +readline();\nfor (var i = 0; i < n; i++) print(i);"],
  ["javascript", "const lines = require('fs').readFileSync(0);"],
  ["python", "import sys\nprint(sys.stdin.readline())"],
  ["python", "import sys\nreadline = sys.stdin.readline\nprint(readline())"],
  [
    "python",
    "import sys\nreadline, write = sys.stdin.readline, sys.stdout.write\nwrite(readline())",
  ],
  ["python", "# like std::vector, or Console.WriteLine(x)\nvar = input()\nprint(var)"],
])("takes for %s: %j", (language, source) => {
  for (const text of [source, source.replaceAll("\n", "\r\n")])
    expect(compiledLanguageOf(text)?.name ?? pageLanguageOf(text)).toBe(language);
});

test.each([
  ["print(readline(), +readline() + 1); write(readline() === undefined)", "a 3\ntrue"],
  ["const print = (x) => console.log('>' + x); print(readline())", ">a\n"],
  ["function readline() { return 'mine' } console.log(readline())", "mine\n"],
])("makes a shell's JavaScript run in Node: %s", (source, output) => {
  const args = ["-e", runnable({ language: "javascript", source }).source];
  expect(execFileSync(process.execPath, args, { input: "a\n2\n", encoding: "utf8" })).toBe(output);
});

test("a folder names each program by its language, and builds C# first", () => {
  const program = (source) => ({ language: "python", source });
  const kotlin = problemFolder({ id: "labyrinth" }, program("fun main() {}"));
  expect(kotlin).toEqual({
    files: { "solution.kt": "fun main() {}" },
    commands: ["gridsmith stress labyrinth -- solution.kt"],
  });
  expect(problemFolder({ format: "n" }, program(CSHARP), program(CSHARP)).commands).toEqual([
    "mcs solution.cs",
    "mcs reference.cs",
    'gridsmith stress . --reference "mono reference.exe" -- mono solution.exe',
  ]);
});
