import { describe, expect, it } from "vitest";
import { keepTest } from "../src/folder/index.ts";
import { testProgram } from "../src/jobs/index.ts";
import { openToExport } from "../src/kattis/index.ts";
import { memoryFiles } from "../src/library/memory-files.ts";
import { openProblem } from "../src/open/open.ts";
import { openFolder } from "../src/open/open-folder.ts";
import { asChecker, excerpt } from "../src/protocols/index.ts";
import { openToVerify, verifyProblem } from "../src/setting/index.ts";

function hostOf(files) {
  const warnings = [];
  const placed = Object.entries(files).map(([name, text]) => [`p/${name}`, text]);
  const held = memoryFiles({ "secret.txt": "", ...Object.fromEntries(placed) });
  return {
    files: held,
    warnings,
    onWarning: (text) => warnings.push(text),
    onNote() {},
    onQuote() {},
  };
}

const open = (files, args = {}) => openFolder(hostOf(files), { problem: "p", ...args });
const pair = (name, input = "1\n", answer = "2\n") => ({
  [`data/${name}.in`]: input,
  [`data/${name}.ans`]: answer,
});

/** A Kattis output validator that quotes a wrong output. */
const validate = async (_, [, output, answer]) => ({
  status: Number(output) === Number(answer) ? 42 : 43,
  message: excerpt(`wrong answer: got ${output}`, { lines: 12, characters: 600 }),
});

/** Each solution's source is the body of a function of the input's number, which gives its result. */
function runnerOf(host) {
  const built = [];
  return {
    built,
    judges: ({ letterCase, tolerance, checker, protocol }) => ({
      letterCase,
      tolerance,
      checker: checker && protocol === "kattis" ? asChecker(validate, protocol) : undefined,
    }),
    solution(path, limits) {
      built.push(String(path));
      const body = new Function("n", new TextDecoder().decode(host.files.read(String(path))));
      return (input) => {
        const { output, seconds = 0 } = body(Number(input));
        const failure = seconds > limits.seconds ? { verdict: "TLE", reason: "slow" } : undefined;
        return { output: String(output), seconds, failure };
      };
    },
  };
}

async function verify(files) {
  const host = hostOf(files);
  const { setters } = await openToVerify(host, { problem: "p" });
  return verifyProblem(runnerOf(host), setters, host);
}

const doubling = (seconds = 0) => `return { output: 2 * n, seconds: ${seconds} }`;
const LEGACY = {
  "problem.yaml": "name: Twice\n",
  ...pair("sample/1"),
  ...pair("secret/a", "5\n", "10\n"),
  "submissions/accepted/right.js": doubling(),
};
const NEWER = "problem_format_version: 2025-09\n";

describe("a Kattis package", () => {
  it("gives its limits, its statement and its tests in the judge's order", async () => {
    const { args, folder } = await open({
      ...LEGACY,
      "problem.yaml": `\ufeff${NEWER}limits:\r\n  time_limit: 1.5 # seconds\r\n  memory: 64\r\n  output:\r\n`,
      ...pair("secret/9"),
      ...pair("secret/10"),
      "data/invalid_input/bad.in": "x\n",
      "data/sample/1.out": "shown in the statement\n",
      "statement/problem.de.tex": "",
      "statement/problem.en.md": "",
    });
    expect(args).toMatchObject({ timeLimit: 1.5, memoryLimit: 64, outputLimit: 8 });
    expect(folder.statements[0]).toBe("p/statement/problem.en.md");
    expect(folder.tests.map(({ name }) => name)).toEqual([
      "sample/1",
      "secret/10",
      "secret/9",
      "secret/a",
    ]);
    expect(folder.tests[0].read().answer).toBe("2\n");
  });

  it.each([
    [{ ".timelimit": "6\n" }, 6],
    [{ "domjudge-problem.ini": "name='A'\ntimelimit='0.5'\n" }, 0.5],
  ])("has DOMjudge's time limit: %j", async (files, seconds) => {
    expect((await open({ ...LEGACY, ...files })).args.timeLimit).toBe(seconds);
  });

  it("outranks the format on how outputs are judged, and a flag outranks both", async () => {
    const files = {
      ...LEGACY,
      "problem.yaml": "validator_flags: float_absolute_tolerance 1e-3\nlimits: {memory: 64}",
      "data/secret/testdata.yaml": "output_validator_flags: case_sensitive",
      "a.format": "n\n1 <= n <= 9\nanswers: many\ntolerance: 0.5\nmemory-limit: 512\n",
    };
    const { args, problem, tests } = await open(files);
    const tolerance = { absolute: 1e-3, relative: 0 };
    expect(args).toMatchObject({ letterCase: "exact", tolerance, memoryLimit: 64 });
    expect(problem.format.settings).toMatchObject({ answers: "one", tolerance: undefined });
    expect(tests.map(({ judging }) => judging.letterCase)).toEqual(["any", "exact"]);
    const flagged = await open(files, { tolerance: 0.25 });
    expect([flagged.args.tolerance, flagged.tests[0].judging.tolerance]).toEqual([0.25, 0.25]);
  });

  it("passes each validator its own arguments, as they were typed", async () => {
    const files = {
      ...LEGACY,
      "problem.yaml": NEWER,
      "input_validators/range/check.cpp": "",
      "input_validators/shape.py": "",
      "input_validators/grammar.ctd": "",
      "output_validator/judge.py": "",
      "data/secret/test_group.yaml":
        "input_validator_args: {range: [--most, 010, '']}\noutput_validator_args: [1e-6]",
      ...pair("secret/b"),
      "data/secret/b.yaml": "output_validator_args: [no]",
    };
    const host = hostOf(files);
    const { args, tests } = await openFolder(host, { problem: "p" });
    expect(args).toMatchObject({ checker: "p/output_validator", protocol: "kattis" });
    expect(tests.map(({ judging }) => judging.checkerArgs)).toEqual([[], ["1e-6"], ["no"]]);
    expect(tests[1].judging.validators[0]).toMatchObject([
      { path: "p/input_validators/range", args: ["--most", "010", ""] },
      { path: "p/input_validators/shape.py", args: [] },
    ]);
    expect(host.warnings).toEqual([expect.stringContaining("grammar.ctd is not run")]);
    const other = await open(files, { checker: "mine.py", validator: "mine.py" });
    for (const each of [other.args, other.tests[1].judging]) {
      expect([each.checkerArgs, each.validators]).toEqual([undefined, undefined]);
    }
  });

  const custom = { "problem.yaml": "validation: custom", "output_validators/v/v.cpp": "" };
  const scoring = { "problem.yaml": `${NEWER}type: scoring` };
  it.each([
    ["the type multi-pass", { "problem.yaml": `${NEWER}type: [multi-pass]` }],
    ["the version 2031-01", { "problem.yaml": "problem_format_version: 2031-01" }],
    ["validation: score", { ...custom, "problem.yaml": "validation: custom score" }],
    ["the argument ignore_order", { "problem.yaml": "validator_flags: ignore_order" }],
    ["more than one output validator", { ...custom, "output_validators/w.py": "" }],
    ["a grader of its own", { "data/secret/testdata.yaml": "grading: custom" }],
    ["(include)", { "include/cpp/main.cpp": "" }],
    ["secret/a.files", { "data/secret/a.files/map.txt": "" }],
    ["args of secret/a", { "data/secret/a.yaml": "args: [x]" }],
    ["unbounded", { ...scoring, "data/secret/test_group.yaml": "max_score: unbounded" }],
    ["its run script", { ...custom, "output_validators/v/run": "#!/bin/sh\n./v loose" }],
    ["its build script", { ...custom, "output_validators/v/build": "g++ -DLOOSE v.cpp -o run" }],
    [
      "{{most}}",
      {
        ...custom,
        "problem.yaml": `${NEWER}constants: {most: 5}`,
        "output_validators/v/v.cpp": "{{most}}",
      },
    ],
    [
      "use_for_time_limit",
      {
        "problem.yaml": NEWER,
        "submissions/submissions.yaml": "accepted: {use_for_time_limit: false}",
      },
    ],
    ["and there is none", { "problem.yaml": "validation: custom" }],
    ["limits.memory: it should be a number", { "problem.yaml": "limits: {memory: 1 GB}" }],
    ["problem.yaml is not YAML", { "problem.yaml": "name: [" }],
  ])("is refused by name: %s", async (name, files) => {
    await expect(open({ ...LEGACY, ...files })).rejects.toThrow(name);
  });

  it("is not a folder of another judge's that has a problem.yaml", async () => {
    const { folder } = await open({ "problem.yaml": "pid: 3", "testdata/1.in": "1\n" });
    expect([folder.package, folder.tests.length]).toEqual([undefined, 1]);
  });

  it("keeps a counterexample among its tests only where its own tools would take it", async () => {
    const kept = async (files, answer) => {
      const host = hostOf({ ...LEGACY, ...files });
      const read = async () => (await openFolder(host, { problem: "p" })).folder;
      const path = await keepTest(host.files, await read(), { input: "7\n", answer });
      expect((await read()).tests[1]).toMatchObject({
        kind: "kept",
        paths: expect.arrayContaining([path]),
      });
      return path;
    };
    expect(await kept({}, "14")).toBe("p/data/secret/counterexample-1.in");
    for (const [files, answer] of [[{}], [scoring, "14"], [pair("secret/g/1"), "14"]]) {
      expect(await kept(files, answer)).toBe("p/counterexamples/counterexample-1.in");
    }
  });
});

describe("a time limit that a package does not state", () => {
  const files = {
    ...LEGACY,
    "problem.yaml": "limits: {time_multiplier: 3}",
    "submissions/accepted/slow.js": doubling(1.1),
    "submissions/time_limit_exceeded/slower.js": doubling(4.5),
  };

  it("is the slowest accepted run times the multiplier, rounded up", async () => {
    expect(await verify(files)).toMatchObject({ ok: true, timeLimit: 4 });
  });

  it.each([
    ["", 7],
    ["wrong_answer: {use_for_time_limit: false}", 3],
    ["wrong_answer/*: {use_for_time_limit: false}", 7],
    ["'{accepted,wrong_answer}': {use_for_time_limit: false}", 7],
    ["wrong_answer: {use_for_time_limit: false, sample: {permitted: [AC, WA]}}", 5],
    ["brute_force: {sample: {use_for_time_limit: lower}}", 9],
  ])("follows use_for_time_limit in 2025-09: %s", async (yaml, timeLimit) => {
    const result = await verify({
      ...files,
      "problem.yaml": NEWER,
      "submissions/time_limit_exceeded/slower.js": doubling(15),
      "submissions/wrong_answer/a.js": "return { output: 0, seconds: n == 1 ? 2.1 : 3.1 }",
      "submissions/brute_force/b.js": doubling("n == 1 ? 4.1 : 15"),
      "submissions/submissions.yaml": yaml,
    });
    // A wrong solution that is left out of the measure still may not pass the limit.
    const reasons =
      timeLimit < 3.1 ? ["may only get AC, WA, PE or OLE, but gets TLE on secret/a"] : [];
    expect(result).toMatchObject({ ok: reasons.length === 0, timeLimit });
    expect(result.findings.map(({ reason }) => reason)).toEqual(reasons);
  });

  it.each([
    [0.9, "passed", 1],
    [3.9, "passed", 4],
    [4.1, "failed", 4],
  ])(
    "is measured for a program of %d s only if it can matter",
    async (seconds, outcome, builds) => {
      const host = hostOf({ ...files, "mine.js": doubling(seconds) });
      const runner = runnerOf(host);
      const opened = await openFolder(host, { problem: "p", program: ["p/mine.js"] });
      expect((await testProgram(runner, opened, {})).outcome).toBe(outcome);
      expect(runner.built).toHaveLength(builds);
    },
  );
});

describe("the scores and verdicts of a package's solutions", () => {
  const GROUPS = {
    ...pair("sample/1"),
    ...pair("secret/g1/1", "2\n", "4\n"),
    ...pair("secret/g1/2", "3\n", "6\n"),
    ...pair("secret/g2/1", "4\n", "8\n"),
    ...pair("secret/g2/2", "5\n", "10\n"),
    "submissions/accepted/right.js": doubling(),
  };
  const failingOn = (n) => `return { output: n == ${n} ? 0 : 2 * n }`;
  const scoreOf = async (files, n) =>
    (await verify({ ...GROUPS, ...files, "submissions/rejected/a.js": failingOn(n) })).solutions[1]
      .score.points;
  const legacy = {
    "problem.yaml": "type: scoring",
    "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted",
    "data/secret/g1/testdata.yaml": "on_reject: break\naccept_score: 30\ngrader_flags: min",
    "data/secret/g2/testdata.yaml": "accept_score: 35\ngrader_flags: sum",
  };
  const newer = {
    "problem.yaml": `${NEWER}type: scoring`,
    "data/secret/g1/test_group.yaml": "max_score: 30",
    "data/secret/g2/test_group.yaml":
      "max_score: 70\nscore_aggregation: sum\nrequire_pass: [sample, secret/g1]",
  };

  it.each([
    ["legacy", legacy, [100, 70, 65]],
    [
      "legacy, where the sample has to pass",
      { ...legacy, "data/testdata.yaml": "on_reject: continue" },
      [0, 71, 66],
    ],
    ["2025-09", newer, [30, 0, 65]],
    [
      "a draft",
      {
        "problem.yaml": "problem_format_version: 2023-07-draft\ntype: scoring",
        "data/secret/g1/testdata.yaml": "scoring: {score: 30, aggregation: min}",
        "data/secret/g2/testdata.yaml": "scoring: {score: 70, aggregation: min}",
      },
      [100, 70, 30],
    ],
  ])("follow the groups: %s", async (_, files, scores) => {
    expect([await scoreOf(files, 1), await scoreOf(files, 3), await scoreOf(files, 5)]).toEqual(
      scores,
    );
  });

  it.each([
    ["mixed: {permitted: [AC, WA]}", undefined],
    ["mixed/*.{py,js}: {score: 65, secret/g1: {permitted: [AC], score: 30}}", undefined],
    [
      "mixed/a.js: {secret/g2: {permitted: [AC]}}",
      "may only get AC on secret/g2, but gets WA on secret/g2/2",
    ],
    ["mixed: {required: [TLE]}", "should get TLE, and never does"],
    ["mixed: {use_for_time_limit: upper}", "should get TLE, and never does"],
    ["mixed: {message: 'wrong answer: got 0'}", undefined],
    ["mixed: {message: Got 0}", 'should get the message "Got 0", and never does'],
    [
      "mixed: {sample: {message: got 0}}",
      'should get the message "got 0" on sample, and never does',
    ],
    ["mixed: {score: [70, 99]}", "should score 70 to 99, but scores 65"],
  ])("are held to submissions.yaml: %s", async (yaml, reason) => {
    const { findings, solutions } = await verify({
      ...GROUPS,
      ...newer,
      "output_validator/v.py": "",
      "submissions/mixed/a.js": failingOn(5),
      "submissions/submissions.yaml": yaml,
    });
    expect(findings.map((finding) => finding.reason)).toEqual(reason ? [reason] : []);
    expect(solutions.map(({ ok }) => ok)).toEqual([true, !reason]);
  });

  it.each([
    ["legacy", "", []],
    ["2025-09", NEWER, ["may only get AC, WA, PE or OLE, but gets RE on secret/a"]],
  ])("are held to their folder as in %s", async (_, yaml, reasons) => {
    const { findings } = await verify({
      ...LEGACY,
      "problem.yaml": yaml,
      "submissions/wrong_answer/a.js": 'if (n == 1) return { output: 0 }; throw new Error("no")',
    });
    expect(findings.map(({ reason }) => reason)).toEqual(reasons);
  });

  it.each([
    ["of the default validator", {}],
    ["that was cut", { "output_validator/v.py": "" }],
  ])("are not held to a message %s", async (_, files) => {
    const verifying = verify({
      ...GROUPS,
      ...newer,
      ...files,
      "submissions/rejected/a.js": 'return { output: "a".repeat(999) + "!" + "a".repeat(999) }',
      "submissions/submissions.yaml": "rejected: {message: a!a}",
    });
    await expect(verifying).rejects.toThrow("cannot check the message");
  });

  it("name what was not run", async () => {
    const { notRun, solutions } = await verify({
      ...LEGACY,
      "input_validators/shape.viva": "",
      "submissions/accepted/a.hs": "",
      "submissions/accepted/old.py": "#!/usr/bin/env python2\n",
      "submissions/unsorted/b.js": "",
    });
    expect(solutions).toHaveLength(1);
    expect(notRun).toEqual([
      "input_validators/shape.viva",
      "accepted/a.hs",
      "accepted/old.py",
      "unsorted/b.js",
    ]);
  });
});

describe("a Polygon package", () => {
  const solution = (tag, name) =>
    `<solution tag="${tag}"><source path="solutions/${name}.js"/></solution>`;
  const XML = `<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem short-name="twice">
  <statements>
    <statement language="russian" path="statements/russian/problem.tex" type="application/x-tex"/>
    <statement language="english" path="statements/english/problem.tex" type="application/x-tex"/>
  </statements>
  <judging input-file="twice.in" output-file="stdout"><testset name="tests">
    <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>3</test-count>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test sample="true" group="0"/><test group="1" points="40.0"/><test group="2" points="60.0"/></tests>
    <groups><group name="2" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group></groups>
  </testset></judging>
  <assets>
    <checker type="testlib"><source path="files/check.cpp"/></checker>
    <validators><validator><source path="files/v.cpp"/></validator></validators>
    <solutions>${solution("wrong-answer", "a")}${solution("accepted", "b")}${solution("main", "c")}${solution("do-not-run", "d")}</solutions>
  </assets>
</problem>`;
  const POLYGON = {
    "problem.xml": XML,
    ...Object.fromEntries(
      ["01", "02", "03"].flatMap((name) => [
        [`tests/${name}`, `${name[1]}\r\n`],
        [`tests/${name}.a`, `${2 * name}\r\n`],
      ]),
    ),
    "statements/russian/problem.tex": "",
    "statements/english/problem.tex": "",
    "files/check.cpp": "",
    "files/v.cpp": "",
    "solutions/a.js": "return { output: n == 3 ? 0 : 2 * n }",
    "solutions/b.js": doubling(),
    "solutions/c.js": doubling(),
  };

  it("gives its limits, files, programs and tests", async () => {
    const { args, folder, tests } = await open(POLYGON);
    expect(args).toMatchObject({
      ...{ timeLimit: 1.5, memoryLimit: 64, inputFile: "twice.in", outputFile: undefined },
      ...{ checker: "p/files/check.cpp", protocol: "testlib", reference: "p/solutions/c.js" },
    });
    expect(folder.statements[0]).toBe("p/statements/english/problem.tex");
    expect(tests.map(({ kind, read }) => [kind, read().input, read().answer])).toEqual([
      ["sample", "1\n", "2\n"],
      ["other", "2\n", "4\n"],
      ["other", "3\n", "6\n"],
    ]);
    expect(tests[2].judging.validators[0][0].args).toEqual(["--testset", "tests", "--group", "2"]);
  });

  it("gives its solutions their verdicts and scores", async () => {
    const { ok, solutions } = await verify(POLYGON);
    expect(solutions.map(({ name, verdict, score }) => [name, verdict, score.points])).toEqual([
      ["c.js", "AC", 100],
      ["b.js", "AC", 100],
      ["a.js", "WA", 40],
    ]);
    expect(ok).toBe(true);
  });

  it("is not exported with a checker that asks for its test's group", async () => {
    const files = { ...POLYGON, "files/check.cpp": 'if (checker.group() == "1") {}' };
    await expect(openToExport(hostOf(files), { problem: "p" })).rejects.toThrow("--group");
  });

  it("passes nothing on only some of its tests", async () => {
    const { "tests/02": _, ...files } = { ...POLYGON, "a.format": "n\n1 <= n <= 9\n" };
    await expect(verify(files)).rejects.toThrow("lacks 1 test, first 02");
    const host = hostOf(files);
    const test = async (name) => {
      const opened = await openProblem(host, { problem: "p", program: [`p/solutions/${name}`] });
      return testProgram(runnerOf(host), opened, {});
    };
    // Group 2 is whole, but depends on the group of the missing test.
    expect(await test("b.js")).toMatchObject({
      question: { about: "missing tests", missingTests: 1 },
      score: { points: 0, atMost: 100 },
    });
    expect(await test("a.js")).toMatchObject({ outcome: "failed", score: { atMost: 40 } });
  });

  it.each([
    ["files/check.cpp", "../secret.txt", "leads outside"],
    ["files/check.cpp", "/secret.txt", "leads outside"],
    ["tests/%02d<", "tests\\..\\..\\%02d<", "leads outside"],
    ["files/check.cpp", "files/check.dpr", "cannot run p/files/check.dpr"],
    ["<judging", '<judging run-count="2"', "run-count"],
    ["1500", "1,5", "time-limit is no number"],
    [/.*/s, "", "problem.xml: Root element is missing"],
    ["</assets>", "", "problem.xml: Missing end tag"],
  ])("is refused with %s as %s", async (old, now, message) => {
    await expect(open({ ...POLYGON, "problem.xml": XML.replace(old, now) })).rejects.toThrow(
      message,
    );
  });
});
