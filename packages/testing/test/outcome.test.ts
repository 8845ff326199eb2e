import { parseNotation } from "@gridsmith/io";
import { afterEach, describe, expect, it, vi } from "vitest";
import { generateTests } from "../src/generate/index.ts";
import { runTests } from "../src/outcome/index.ts";
import { openingOf, searchNotes, shrinkInput, stressProblem } from "../src/stress/index.ts";

const problemOf = (...lines) => ({ format: parseNotation(lines.join("\n")) });
const numbersOf = (input) => input.trim().split(/\s+/).map(Number);
const ok = () => "ok";
const failsOn = (isBad) => (input) => (isBad(input) ? "bad" : "ok");
const test = (input, more) => ({ name: "sample 1", input, answer: "ok", ...more });
const timedOut = { output: "", seconds: 1, failure: { verdict: "TLE", reason: "ran for long" } };

afterEach(() => vi.restoreAllMocks());

/** Searches by a clock that only the program moves, so that the machine's speed decides nothing. */
function search(problem, program, { cost = () => 0.02, ...options } = {}) {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => Math.round(now * 1000));
  const timed = (input, wishes) => {
    now += cost(input);
    return program(input, wishes);
  };
  const { reference = ok } = options;
  const timedReference = (input, wishes) => {
    now += 0.001;
    return reference(input, wishes);
  };
  return stressProblem(problem, timed, { ...options, reference: timedReference });
}

const BOARD = ["h w", 'S[h][w] of ".#"', "1 <= h, w <= 30"];
const PROMISE = "// unstated: At least one cell is black.";
const promised = problemOf(...BOARD, PROMISE);
const isBlank = (input) => !input.includes("#");
const asserting = (input) => (isBlank(input) ? null.crash : "ok");

describe("beside an open promise", () => {
  it("a failure is unsure, asks about the promise and blames nobody", async () => {
    const result = await search(promised, failsOn(isBlank));
    expect(result).toMatchObject({
      outcome: "unsure",
      question: { about: "legality", unstated: ["At least one cell is black."] },
      counterexample: { input: "1 1\n.\n", blame: undefined },
    });
    expect(JSON.stringify(openingOf(result, true))).not.toContain("Wrong answer");
  });

  it("an input that the reference crashes on is skipped, and the program never sees it", async () => {
    const program = vi.fn(failsOn(isBlank));
    const result = await search(promised, program, { reference: asserting });
    expect(result.outcome).toBe("passed");
    expect(result.skippedCases).toBeGreaterThan(0);
    expect(program.mock.calls.filter(([input]) => isBlank(input))).toEqual([]);
  });

  it("one illegal case does not cost the rest of its input", async () => {
    const problem = problemOf("t", "cases t", "  n", "1 <= t <= 100", "1 <= n <= 10^6", PROMISE);
    const reference = (input) =>
      numbersOf(input)
        .slice(1)
        .some((n) => n % 2)
        ? null.crash
        : "ok";
    const result = await search(problem, ok, { reference, time: 4 });
    expect(result.outcome).toBe("passed");
  });

  it("says so if the reference refuses nearly all", async () => {
    const result = await search(promised, ok, { reference: () => null.crash, time: 0.3 });
    expect(result).toMatchObject({ outcome: "unsure", question: { about: "refusals" } });
  });

  it("a failing sample is the counterexample, with the smaller input beside it", async () => {
    const tests = [test("2 3\n#..\n...\n")];
    const result = await search(
      promised,
      failsOn((input) => input.includes("..")),
      { tests },
    );
    expect(result).toMatchObject({
      outcome: "failed",
      counterexample: { input: tests[0].input, blame: "program" },
      smaller: { input: "1 2\n..\n", outcome: "unsure", blame: undefined },
    });
  });

  it("a failing sample of many cases is cut to the case at fault", async () => {
    const problem = problemOf("t", "cases t", "  n", "1 <= t <= 9", "1 <= n <= 99", PROMISE);
    const program = failsOn((input) => numbersOf(input).some((n) => n > 50));
    const result = await search(problem, program, { tests: [test("3\n5\n70\n9\n")] });
    expect([result.counterexample.input, result.smaller.input]).toEqual(["1\n70\n", "1\n51\n"]);
  });

  it("every test of the user's is tried before a failure is left unsure", async () => {
    const tests = Array.from({ length: 30 }, (_, at) =>
      test(`1 ${at + 1}\n${"#".repeat(at + 1)}\n`, { kind: "other" }),
    );
    const program = failsOn((input) => isBlank(input) || input === tests[29].input);
    const { outcome, counterexample } = await search(promised, program, { tests });
    expect([outcome, counterexample.input]).toEqual(["failed", tests[29].input]);
  });

  it("the input given to shrink stays the evidence", async () => {
    const given = "2 2\n#.\n..\n";
    const result = await shrinkInput(promised, () => "bad", given, { reference: ok });
    expect(result).toMatchObject({
      outcome: "failed",
      counterexample: { input: given },
      smaller: { input: "1 1\n.\n" },
    });
  });

  it("that is asserted, what the reference answers is legal", async () => {
    const problem = problemOf(...BOARD, PROMISE.replace("unstated", "asserted"));
    const result = await search(problem, () => "bad", { reference: asserting });
    expect(result).toMatchObject({ outcome: "failed", counterexample: { input: "1 1\n#\n" } });
  });
});

describe("beside a guess", () => {
  const tests = [test("40\n"), test("60\n")];
  const isSample = (input) => tests.some((each) => each.input === input);
  const from = (least) => failsOn((input) => Number(input) >= least && !isSample(input));

  it.each([
    ["1 <= n <= 999 // guessed", 45, "failed", "45\n", undefined],
    ["1 <= n <= 999 // guessed", 5, "failed", "41\n", "5\n"],
    ["1 <= n <= 999 // guessed", 75, "unsure", "75\n", undefined],
    ["1 <= n\nn <= 999 // guessed", 5, "failed", "5\n", undefined],
    ["1 <= n <= 999\nn != 7 // guessed", 75, "failed", "75\n", undefined],
  ])("%j, a bug from %i has %s", async (rule, least, ...expected) => {
    const result = await search(problemOf("n", rule), from(least), { tests });
    expect([result.outcome, result.counterexample.input, result.smaller?.input]).toEqual(expected);
  });

  it.each(['s[2] of "abc"', 's of "abc"'])(
    "a symbol of %s that no sample has is unsure",
    async (line) => {
      const problem = problemOf(`${line} // guessed`);
      const known = (line.includes("[") ? ["ab\n"] : ["a\n", "b\n"]).map((input) => test(input));
      const outcomeOf = async (bad) =>
        (
          await search(
            problem,
            failsOn((input) => bad.test(input)),
            { tests: known },
          )
        ).outcome;
      expect([await outcomeOf(/c/), await outcomeOf(/^b/)]).toEqual(["unsure", "failed"]);
    },
  );

  it("a layout is borne out only for sizes as the samples have them", async () => {
    const problem = problemOf("n m", 'S[n][m] of ".#" // guessed', "1 <= n, m <= 5");
    const known = [test("2 2\n.#\n..\n")];
    const program = failsOn((input) => input[0] !== input[2]);
    expect((await search(problem, program, { tests: known, time: 2 })).outcome).toBe("unsure");
  });

  it("the user's own input may go beyond it", async () => {
    const problem = problemOf("n", "0 <= n", "n <= 99 // guessed");
    const program = failsOn((input) => Number(input) > 99);
    const known = [...tests, test("5000000000\n", { kind: "other" })];
    const { counterexample } = await search(problem, program, { tests: known });
    expect(counterexample).toMatchObject({ input: "5000000000\n", blame: "program" });
    expect((await shrinkInput(problem, program, "500", { reference: ok })).outcome).toBe("failed");
  });

  it("a failure on the generator's input stands, though no sample is as large", async () => {
    const options = { tests, generator: (seed) => `${900 + (seed % 50)}\n` };
    const result = await search(problemOf("n", "1 <= n <= 999 // guessed"), from(800), options);
    expect(result.outcome).toBe("failed");
  });

  it("a pass names it", async () => {
    const result = await search(problemOf("n", "1 <= n <= 999 // guessed"), ok, { tests });
    expect(result.outcome).toBe("passed");
    expect(searchNotes(result).join()).toMatch(/narrowed the search.*1 <= n <= 999/s);
  });

  it("that allows few inputs, they are not taken for all", async () => {
    const result = await search(problemOf("n", "1 <= n <= 9 // guessed"), ok);
    expect(result.question).toEqual({ about: "guesses", comparedCases: 9 });
  });
});

it.each([
  ["7\n", "unsure"],
  ["7 7\n", "failed"],
])("beside the sample %j, which the format refuses, a failure has %s", async (input, outcome) => {
  const program = failsOn((text) => text !== input);
  const result = await search(problemOf("n m", "1 <= n, m <= 5"), program, {
    tests: [test(input)],
  });
  expect(result.outcome).toBe(outcome);
});

describe("a pass", () => {
  const board = problemOf(...BOARD);

  it.each([
    [["n", "1 <= n <= 9"], 9],
    [['S[2][2] of ".#"', 'count(S, "#") = 2'], 6],
  ])("needs no more than every legal input of %j", async (lines, passedCases) => {
    expect(await search(problemOf(...lines), ok)).toMatchObject({ outcome: "passed", passedCases });
  });

  it("is not given while one of few inputs is left", async () => {
    const reference = (input) => (input === "9\n" ? timedOut : "ok");
    expect((await search(problemOf("n", "1 <= n <= 9"), ok, { reference })).outcome).toBe("unsure");
  });

  it("counts nothing that the reference did not answer", async () => {
    const result = await search(board, () => "banana", { reference: () => timedOut });
    expect(result).toMatchObject({ passedCases: 0, question: { about: "missing answers" } });
  });

  it.each([
    [0.3, undefined, "passed"],
    [0.3, 10, "unsure"],
    [2, undefined, "unsure"],
  ])("at %f s a run and a time of %s has %s", async (seconds, time, outcome) => {
    const result = await search(board, ok, { cost: () => seconds, time });
    expect(result.outcome).toBe(outcome);
    expect(result.searchSeconds).toBeLessThan((time ?? 60) + 3);
    expect(result.searchSeconds).toBeGreaterThan(time ?? 30);
  });

  it("is not starved by large inputs", async () => {
    const problem = problemOf("h w", 'S[h][w] of ".#"', "1 <= h, w <= 300");
    const cost = (input) => (input.length > 2000 ? 4 : 0.07);
    expect((await search(problem, ok, { cost, time: 10 })).outcome).toBe("passed");
  });

  it("waits for a slow run that began in time, unless a time was given", async () => {
    const isLate = () => Date.now() > 9500;
    const cost = () => (isLate() ? 2 : 0.05);
    const outcomes = [];
    for (const time of [undefined, 10])
      outcomes.push(
        (
          await search(
            board,
            failsOn(() => Date.now() > 11_000),
            { cost, time },
          )
        ).outcome,
      );
    expect(outcomes).toEqual(["failed", "passed"]);
  });

  it("is not given to a program that is just over the limit beside a quick reference", async () => {
    const late = { ...timedOut, output: "ok", seconds: 3, finished: true };
    const result = await search(board, (input) => (input.length > 500 ? late : "ok"));
    expect(result.question).toEqual({ about: "speed" });
  });
});

it.each([
  [undefined, "failed"],
  [5, "failed"],
  [40, "unsure"],
  [Infinity, "unsure"],
])(
  "ten times the reference's time, on a judge %s times quicker, has %s",
  async (judgeSpeedUp, outcome) => {
    const program = (input) => (Number(input) > 500 ? timedOut : "ok");
    const reference = () => ({ output: "ok", seconds: 0.1 });
    const result = await search(problemOf("n", "1 <= n <= 999"), program, {
      reference,
      judgeSpeedUp,
    });
    expect([result.outcome, result.counterexample.input]).toEqual([outcome, "501\n"]);
  },
);

describe("a wrong answer that does not repeat at once", () => {
  const board = problemOf(...BOARD);
  const wrongAt = (...runs) => {
    let count = 0;
    return () => (runs.includes(++count) ? "bad" : "ok");
  };

  it.each([
    [[20], "unsure"],
    [[20, 24], "failed"],
    [[20, 90], "failed"],
  ])("in runs %j has %s", async (runs, outcome) => {
    const result = await search(board, wrongAt(...runs));
    expect(result).toMatchObject({ outcome, counterexample: { output: "bad", flaky: true } });
  });

  it("is unsure if only a warm start shows it", async () => {
    const program = (input, { fresh }) => (!fresh && input.includes("#") ? "bad" : "ok");
    expect((await search(board, program)).question).toEqual({ about: "repeating" });
  });

  it.each([[[20]], [[20, 21]]])(
    "is the reference's if its answer changed, in runs %j",
    async (runs) => {
      const result = await search(board, ok, { reference: wrongAt(...runs) });
      expect(result).toMatchObject({ outcome: "unsure", counterexample: { blame: "reference" } });
    },
  );
});

describe("answers", () => {
  it.each([
    ["", "rounding"],
    ["answers: one", undefined],
  ])(
    "that differ in the last decimal, with the setting %j, ask about %s",
    async (setting, about) => {
      const options = { reference: () => "1.6666666666666667", time: 1 };
      const result = await search(
        problemOf(...BOARD, setting),
        () => "1.6666666666666665",
        options,
      );
      expect([result.outcome, result.question?.about]).toEqual([
        about ? "unsure" : "failed",
        about,
      ]);
    },
  );

  it.each([
    ["0.666666", "passed"],
    ["0.666000", "failed"],
  ])("under a tolerance, same(x) takes %s as %s", async (output, outcome) => {
    const problem = problemOf("n", "1 <= n <= 3", "output", "  x decimals 6", "same(x)");
    expect(
      (await search(problem, () => output, { reference: () => "0.666667", tolerance: 1e-4 }))
        .outcome,
    ).toBe(outcome);
  });

  it("that differ are not forgotten for a time-out that does not repeat", async () => {
    let runs = 0;
    const program = () => (++runs === 170 ? timedOut : runs % 10 ? "ok" : "other");
    const result = await search(problemOf(...BOARD, "answers: many"), program, { time: 4 });
    expect(result.question).toEqual({ about: "answers" });
  });

  it("of the reference are held against the samples by shrink too", async () => {
    const options = { reference: () => "6", tests: [test("1 1\n#\n", { answer: "5" })] };
    const result = await shrinkInput(problemOf(...BOARD), () => "5", "1 2\n##\n", options);
    expect(result.counterexample.blame).toBe("reference");
  });

  it.each([
    ["", "failed"],
    ["other", "unsure"],
  ])("where many are right, the output %j has %s", async (output, outcome) => {
    const result = await search(problemOf(...BOARD, "answers: many"), () => output);
    expect(result.outcome).toBe(outcome);
  });

  it.each([
    ["0.3333333", "0.333333333333", { about: "setting", setting: "tolerance: 1e-6" }],
    ["YES", "Yes", { about: "setting", setting: "letter-case: any" }],
    ["1 2", "2 1", { about: "setting", setting: "answers: many" }],
    ["7", "8", { about: "set-up" }],
  ])("a reference that prints %j for a sample's %j", async (output, answer, question) => {
    const tests = [test("1 1\n#\n", { answer })];
    const result = await search(problemOf(...BOARD), ok, { reference: () => output, tests });
    expect(result.question).toEqual(question);
  });
});

describe("a run of tests", () => {
  const small = problemOf("h w", 'S[h][w] of ".#"', "1 <= h, w <= 5", PROMISE);
  const suite = (program, reference) =>
    runTests(small, program, generateTests(small), { reference }, { areGenerated: true });

  it("does not accuse on a generated test that may be illegal", async () => {
    expect((await suite(failsOn(isBlank), ok)).question.about).toBe("legality");
    expect((await suite(failsOn(isBlank), asserting)).outcome).toBe("passed");
  });

  it.each([
    [["ok", "ok"], "passed"],
    [["ok", "no"], "failed"],
    [["ok", undefined], "unsure"],
    [[undefined], "unsure"],
  ])("of the user's, with the answers %j, has %s", async (answers, outcome) => {
    const tests = answers.map((answer) => test("1 1\n.\n", { answer }));
    expect((await runTests(small, ok, tests, {}, { runUnjudged: true })).outcome).toBe(outcome);
  });
});
