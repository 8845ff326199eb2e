import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { solve, stress, test } from "../../workbench/src/public.ts";

const numbers = (input) => input.trim().split(/\s+/).map(Number);
const pair = { version: 2, notation: "a b\n-50 <= a <= 1000\n0 <= b <= 1000" };
const sum = (input) => String(numbers(input).reduce((a, b) => a + b));

/** Only this validator moves the clock, so a busy machine gives it the same inputs as an idle one. */
function clocked(validator) {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  return (input) => {
    vi.advanceTimersByTime(1);
    return validator(input);
  };
}

it("finds the same counterexample for any number of jobs", async () => {
  let calls = 0;
  const program = async (input) => {
    // So that runs end in another order than they began.
    for (let turns = 2 * (calls++ % 3); turns > 0; turns--) await nextTurn();
    return /#.#\n.*\n#.*##/.test(input) ? "0 0" : solve("mine-census", input);
  };
  const found = [];
  for (const jobs of [1, 2, 5])
    found.push((await stress("mine-census", program, { jobs, seed: 9, time: 50 })).counterexample);
  expect(found[0].verdict).toBe("WA");
  expect(found.slice(1)).toEqual([found[0], found[0]]);
});

it("keeps the verdict while it shrinks, and says smallest only of that verdict", async () => {
  const program = (input) => {
    if (numbers(input).slice(1).includes(40)) throw new Error("forty");
    return input === "1\n2\n" ? "junk" : solve("mine-strip", input);
  };
  const { counterexample } = await stress("mine-strip", program);
  expect(counterexample).toMatchObject({ verdict: "RE", input: "1\n40\n", minimality: "smallest" });
});

it("does not say smallest where it has not tried everything smaller", async () => {
  const program = (input) => (numbers(input)[1] >= 700 ? "wrong" : sum(input));
  const { counterexample } = await stress(pair, program, { reference: sum });
  expect(counterexample).toMatchObject({ input: "0 700\n", minimality: "local" });
});

it("reports a program that fails only sometimes as flaky", async () => {
  let calls = 0;
  const program = (input) => (++calls % 3 === 0 ? "" : solve("mine-hints", input));
  expect((await stress("mine-hints", program)).counterexample).toMatchObject({
    flaky: true,
    minimality: "unfinished",
  });
});

it("hands over the best so far when it is stopped", async () => {
  const controller = new AbortController();
  const onProgress = ({ failingBytes }) => failingBytes && controller.abort();
  const { counterexample } = await stress("mine-census", () => "", {
    signal: controller.signal,
    onProgress,
  });
  expect(counterexample).toMatchObject({ verdict: "WA", minimality: "unfinished", flaky: false });
});

describe("with a format", () => {
  it("blames a failing reference, and shrinks that input", async () => {
    const reference = (input) => {
      if (numbers(input)[0] < -20) throw new Error("negative");
      return sum(input);
    };
    const { counterexample } = await stress(pair, sum, { reference });
    expect(counterexample).toMatchObject({
      verdict: "FAIL",
      input: "-21 0\n",
      reason: "the reference threw Error: negative",
    });
  });

  it("blames a checker that rejects the reference too", async () => {
    const checker = () => ({ verdict: "WA", reason: "crashed" });
    const { counterexample } = await stress(pair, sum, { reference: sum, checker });
    expect(counterexample.verdict).toBe("FAIL");
  });

  it("never runs an input that the validator refuses", async () => {
    const format = { version: 2, notation: `t\ncases t\n  ${pair.notation}\n2 <= t <= 30` };
    const validator = (input) =>
      numbers(input)
        .slice(1)
        .every((value) => value % 3 === 0);
    const seen = [];
    const program = (input) =>
      seen.push(input) && Math.max(...numbers(input)) > 100 ? "wrong" : sum(input);
    const { counterexample } = await stress(format, program, { reference: sum, validator });
    expect(seen.every(validator)).toBe(true);
    expect(numbers(counterexample.input).sort()).toEqual([0, 0, 0, 102, 2]);
  });

  it("blames an answer file that the reference disagrees with", async () => {
    const tests = ["5", "7"].map((answer) => ({ name: answer, input: "2 3\n", answer }));
    const verdicts = async (program) =>
      (await test(pair, program, { reference: sum, tests })).map(({ verdict }) => verdict);
    expect([await verdicts(sum), await verdicts(() => "6")]).toEqual([
      ["AC", "FAIL"],
      ["WA", "FAIL"],
    ]);
  });

  it("says what the validator kept out", async () => {
    const validator = clocked((input) => input === "0 0\n");
    const options = { reference: sum, validator, time: 0.5 };
    expect((await stress(pair, sum, options)).refusedCases).toBeGreaterThan(0);
    const warnings = [];
    await test(pair, sum, { ...options, onWarning: (text) => warnings.push(text) });
    expect(warnings).toContain('left out "largest": the validator refused every try');
  });

  it("finds a bug that takes a tie in the middle of a wide range", async () => {
    const format = { version: 2, notation: "a[1][2]\n0 <= a <= 1e9" };
    const program = (input) => String(/^([1-8]\d{8}) \1$/m.test(input));
    const { counterexample } = await stress(format, program, {
      reference: () => "false",
      time: 50,
    });
    expect(counterexample.input).toMatch(/^(\d+) \1\n$/);
  });

  it("never passes in silence a program that nothing has judged", async () => {
    expect(await stress(pair, sum, { time: 0.05 })).toMatchObject({ judged: false });
    await expect(test(pair, sum)).rejects.toThrow("give a reference or a checker");
    await expect(
      stress(pair, sum, { reference: sum, validator: clocked(() => false), time: 0.05 }),
    ).rejects.toThrow("accepted none");
  });
});
