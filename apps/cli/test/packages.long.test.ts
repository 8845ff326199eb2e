import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, gridsmith } from "../../../scripts/test-support.js";
import { lacks } from "./running.ts";

const run = (cwd, ...args) => gridsmith(args, { cwd });
function json(cwd, verb, ...args) {
  const { stdout, stderr } = run(cwd, verb, "--json", ...args);
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}
const verdicts = (cwd, program) =>
  json(cwd, "test", ".", "--", program).results.map(({ verdict }) => verdict);

const READ = 'const fs = require("fs"), read = (file = 0) => fs.readFileSync(file, "utf8");\n';
const printing = (expression) => `${READ}const n = Number(read()); console.log(${expression});\n`;
const replying = (expression) =>
  `${READ}const got = Buffer.alloc(9), n = +got.subarray(0, fs.readSync(0, got)).toString(); fs.writeSync(1, (${expression}) + "\\n");\n`;
const pair = (name, input, answer) => ({
  [`data/${name}.in`]: `${input}\n`,
  [`data/${name}.ans`]: `${answer}\n`,
});

describe("a Kattis package", () => {
  it("is judged by the default validator's rules for each group, and by its limits", () => {
    const cwd = folderWith({
      "problem.yaml": "limits: {output: 20}\n",
      ".timelimit": "20\n",
      ...pair("sample/1", 1, "Yes 0.5"),
      ...pair("secret/loose/1", 2, "Yes 0.501"),
      ...pair("secret/plain/1", 3, "Yes 0.5000001"),
      "data/secret/loose/testdata.yaml": "output_validator_flags: float_tolerance 0.01\n",
      "sol.js": printing('"YES" + " ".repeat(n == 1 ? 9e6 : 1) + "0.5"'),
    });
    expect(verdicts(cwd, "sol.js")).toEqual(["AC", "AC", "WA"]);
  });

  it.skipIf(lacks("cc"))(
    "has its programs built from their folders, and called with their arguments",
    () => {
      const cwd = folderWith({
        "problem.yaml": "validation: custom\nvalidator_flags: 1\n",
        ".timelimit": "20\n",
        ...pair("secret/large/1", 50, 100),
        ...pair("secret/small/1", 5, 10),
        ...pair("secret/small/2", 11, 22),
        "data/secret/testdata.yaml": "input_validator_flags: 99\n",
        "data/secret/small/testdata.yaml": "input_validator_flags: 10\n",
        "input_validators/range/build": "#!/bin/sh\ncc -o run *.c\n",
        "input_validators/range/number.c":
          '#include <stdio.h>\nint number(void) { int n; scanf("%d", &n); return n; }',
        "input_validators/range/range.c":
          "#include <stdlib.h>\nint number(void);\nint main(int, char **);\nint main(int c, char **v) { return number() <= atoi(v[1]) ? 42 : 0; }",
        "output_validators/near/a.js": "exports.isNear = (a, b, by) => Math.abs(a - b) <= by;",
        "output_validators/near/near.js": `${READ}process.exit(require("./a.js").isNear(read(), read(process.argv[3]), process.argv[5]) ? 42 : 43);`,
        "submissions/accepted/close.js": printing("2 * n + 1"),
        "submissions/wrong_answer/far.js": printing("2 * n + 2"),
      });
      const { findings, solutions } = json(cwd, "verify", ".");
      expect(findings).toMatchObject([{ kind: "illegal", test: "secret/small/2" }]);
      expect(solutions.map(({ verdict }) => verdict)).toEqual(["AC", "WA"]);
      expect(readdirSync(join(cwd, "input_validators/range"))).toHaveLength(3);
    },
  );

  it("defines ONLINE_JUDGE only if it is DOMjudge's", () => {
    const files = {
      "problem.yaml": "",
      ".timelimit": "20\n",
      ...pair("secret/1", 1, 2),
      "a.js": printing(2),
      "b.js": printing("process.env.ONLINE_JUDGE ? 2 : 0"),
    };
    const { stdout, stderr } = run(folderWith(files), "test", ".", "--", "a.js", "b.js");
    expect(stdout).toMatch(/a.js +passed.*\nb.js +failed/);
    expect(stderr.match(/\S+ runs without ONLINE_JUDGE/g)).toEqual([
      "b.js runs without ONLINE_JUDGE",
    ]);
    expect(verdicts(folderWith({ ...files, "domjudge-problem.ini": "" }), "b.js")).toEqual(["AC"]);
  });

  it("may have answer files that are no outputs", () => {
    const cwd = folderWith({
      "problem.yaml": "validation: custom\n",
      ".timelimit": "20\n",
      ...pair("secret/1", 1, "below 5"),
      ...pair("secret/2", 9, "below 5"),
      "output_validators/below.js": `${READ}process.exit(+read() < read(process.argv[3]).slice(6) ? 42 : 43);`,
      "sol.js": printing("n"),
    });
    expect(verdicts(cwd, "sol.js")).toEqual(["AC", "WA"]);
  });

  it.skipIf(process.platform === "win32")("may link to its own files, and to no others", () => {
    const cwd = folderWith({ "p/problem.yaml": "", "p/data/secret/1.in": "1\n", "mine.txt": "" });
    const link = (target, name) => symlinkSync(target, join(cwd, "p/data/secret", name));
    link("1.in", "1.ans");
    expect(
      run(cwd, "check", "p", "p/data/secret/1.in", "p/data/secret/1.in", "p/data/secret/1.ans")
        .status,
    ).toBe(0);
    mkdirSync(join(cwd, "p/data/secret/g"));
    link("..", "g/round");
    expect(run(cwd, "verify", "p").stderr).toContain("g/round is a link to a folder that holds it");
    link("../../../mine.txt", "2.in");
    link("../../../mine.txt", "2.yaml");
    expect(run(cwd, "verify", "p").stderr).toContain("leads outside the package");
  });
});

describe("an export, opened again, verifies as its source did", () => {
  const SOURCE = {
    "a.format": "n\n1 <= n <= 99\n",
    "statement.md": "# Twice\n\nPrint twice the number.\n",
    "gridsmith.json": '{ "version": 1, "timeLimit": 20 }',
    ...pair("sample/1", 1, 2),
    ...pair("secret/small", 5, 10),
    ...pair("secret/large", 50, 100),
    "solutions/accepted/right.js": printing("2 * n"),
  };
  const KINDS = {
    "a checker": {
      "checker.js": `${READ}process.exit(Math.abs(read(process.argv[3]) - read(process.argv[4])) <= 1 ? 0 : 1);`,
      "validator.js": `${READ}process.exit(process.argv.length == 2 && read() != 13 ? 0 : 1);`,
      "solutions/accepted/right.js": printing("2 * n + 1"),
      "data/secret/large.ans": "101\n",
      "solutions/wrong_answer/far.js": printing("2 * n + (n > 9) * 5"),
    },
    subtasks: {
      "a.format": "n\n1 <= n <= 99\n\nsubtask small: 30 points\n  n <= 9\nsubtask all: 70 points\n",
      "solutions/partially_accepted/small.js": printing("n > 9 ? 0 : 2 * n"),
    },
    "an interactor and its checker": {
      "interactor.js": `${READ}fs.writeSync(1, read(process.argv[2])); const reply = Buffer.alloc(9); fs.writeFileSync(process.argv[3], reply.subarray(0, fs.readSync(0, reply)));`,
      "checker.js": `${READ}process.exit(2 * read(process.argv[2]) == read(process.argv[3]) ? 0 : 1);`,
      "solutions/accepted/right.js": replying("2 * n"),
      "solutions/wrong_answer/small.js": replying("n > 9 ? 0 : 2 * n"),
    },
  };
  const standings = ({ ok, timeLimit, notRun, solutions }) => ({
    ...{ ok, timeLimit, notRun },
    solutions: solutions.map(({ name, verdict, score }) => [
      basename(name),
      verdict,
      score?.points,
    ]),
  });

  it.skipIf(lacks("python3")).each(Object.keys(KINDS))("with %s", (kind) => {
    const cwd = folderWith({ ...SOURCE, ...KINDS[kind] });
    const before = standings(json(cwd, "verify", "."));
    expect(before.ok).toBe(true);
    for (const version of ["legacy", "2025-09"]) {
      const out = join(folderWith(), "twice");
      const { status, stderr } = run(
        cwd,
        "export",
        ".",
        "--out-dir",
        out,
        "--kattis-version",
        version,
      );
      expect(status, stderr).toBe(0);
      expect(standings(json(out, "verify", "."))).toEqual(before);
    }
  });
});

it.skipIf(lacks("python3"))(
  "a checker made for --strict refuses the spacing that we refuse",
  () => {
    const cwd = folderWith({
      "a.format": "n\n2 <= n <= 99\n\noutput\n  a b\n  1 <= a, b <= 99\n  a + b = n\n",
      "statement.md": "# Parts\n\nPart the number in two.\n",
      "gridsmith.json": '{ "version": 1, "timeLimit": 20 }',
      ...pair("secret/1", 5, "1 4 "),
      "solutions/accepted/first.js": printing("1, n - 1"),
      "solutions/accepted/last.js": printing('n - 1, 1, ""'),
      "solutions/wrong_answer/spaced.js": printing('1, n - 1, ""'),
    });
    const out = join(folderWith(), "parts");
    const { status, stderr } = run(cwd, "export", ".", "--strict", "--out-dir", out);
    expect(status, stderr).toBe(0);
    expect(json(out, "verify", ".").solutions.map(({ verdict }) => verdict)).toEqual([
      "AC",
      "AC",
      "PE",
    ]);
  },
);

it.skipIf(process.platform === "win32")("export packs no file from outside a package", () => {
  const cwd = folderWith({
    "p/problem.xml": `<problem><judging><testset><test-count>0</test-count></testset></judging>
      <assets><solutions><solution tag="main"><source path="a.py"/></solution></solutions></assets></problem>`,
    "p/a.format": "n\n1 <= n <= 9\n",
    "p/statement.md": "# Twice\n\n![](picture.png)\n",
    "p/a.py": "import mine\n",
    "private.txt": "",
  });
  for (const name of ["picture.png", "mine.py"]) {
    const link = join(cwd, "p", name);
    symlinkSync("../private.txt", link);
    expect(run(cwd, "export", "p", "--out-dir", "out").stderr).toContain(`${name} leads outside`);
    rmSync(link);
    writeFileSync(link, "");
  }
});

it.skipIf(process.platform === "win32" || lacks("python3"))(
  "an exported Polygon validator still gets the group that it goes by",
  () => {
    const cwd = folderWith({
      "p/problem.xml": `<problem><judging><testset name="tests">
        <input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern>
        <tests><test group="small" sample="true"/><test group="it's big"/></tests></testset></judging>
        <assets><validators><validator><source path="v.js"/></validator></validators>
        <solutions><solution tag="main"><source path="a.js"/></solution></solutions></assets></problem>`,
      "p/1": "2\n",
      "p/2": "7\n",
      "p/a.format": "n\n1 <= n <= 9\n",
      "p/statement.md": "# Twice\n\nPrint 2n.\n",
      "p/a.js": printing("2 * n"),
      "p/v.js": `${READ}process.exit(+read() <= { small: 3, "it's big": 8 }[process.argv[5]] ? 0 : 3);`,
    });
    expect(run(cwd, "export", "p", "--out-dir", "out")).toMatchObject({ status: 0 });
    const script = join(cwd, "out", "input_validators", "validate", "run");
    const codes = ["2", "7", "9"].map((n) => spawnSync("sh", [script], { input: `${n}\n` }).status);
    expect(codes).toEqual([42, 42, 43]);
  },
);

describe("other tools' checkers", () => {
  const TEST = { "test/sample-1.in": "1\n", "test/sample-1.out": "2\n", "sol.js": printing(2) };

  it("include one for Kattis that aborts when its third argument is no folder", () => {
    const checker = `${READ}if (!fs.statSync(process.argv[4]).isDirectory()) process.kill(process.pid, "SIGKILL"); process.exit(42);`;
    expect(verdicts(folderWith({ ...TEST, "checker.js": checker }), "sol.js")).toEqual(["AC"]);
  });

  it("give no AC beside a score", () => {
    const checker = `${READ}fs.writeFileSync(process.argv[4] + "score_multiplier.txt", "0.5"); process.exit(42);`;
    expect(verdicts(folderWith({ ...TEST, "checker.js": checker }), "sol.js")).toEqual(["FAIL"]);
  });

  it("include cph's, which gets two files", () => {
    const tests = [
      { input: "1", output: "3" },
      { input: "2", output: "3" },
    ];
    const cwd = folderWith({
      ".cph/.sol.js_01.prob": JSON.stringify({
        name: "A",
        tests,
        customCheckerPath: "/moved/greater.js",
      }),
      "greater.js": `${READ}const [, , i, o, more] = process.argv; process.exit(!more && +read(o) > +read(i) ? 0 : 7);`,
      "sol.js": printing(2),
    });
    expect(verdicts(cwd, "sol.js")).toEqual(["AC", "WA"]);
  });
});

describe("what this machine lacks is named", () => {
  it.skipIf(lacks("cc"))("a header, and where it is looked for", () => {
    const cwd = folderWith({ "test/1.in": "", "a.c": "#include <atcoder/not-there>\n" });
    expect(run(cwd, "test", ".", "--", "a.c").stderr).toMatch(
      /not-there is not installed.*AtCoder Library.*--cflags/,
    );
  });

  it("a language", () => {
    const cwd = folderWith({ "test/1.in": "", "a.cs": "" });
    expect(run(cwd, "test", ".", "--", "a.cs").stderr).toContain("and no C#");
  });
});
