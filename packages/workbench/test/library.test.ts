import { describe, expect, it } from "vitest";
import { loadFormat } from "../../io/src/public.ts";
import { exportPackage, InputError, shrink, verify } from "../src/public.ts";

const notation = "n\n1 <= n <= 100\n";
const format = await loadFormat(notation);
const double = (input) => `${2 * Number(input)}\n`;
const capped = (input) => `${Math.min(2 * Number(input), 50)}\n`;

it("shrinks only an input that is legal, and that the program fails on", async () => {
  const options = { reference: double };
  expect((await shrink(format, "9\n", capped, options)).outcome).toBe("passed");
  await expect(shrink(format, "101\n", capped, options)).rejects.toThrow(InputError);
});

describe("verify", () => {
  const right = { name: "right", expected: "accepted", run: double };
  const wrong = { name: "wrong", expected: "wrong_answer", run: capped };
  const tests = [{ name: "small", input: "3\n" }];

  it("names a wrong solution that the tests let through", async () => {
    expect(await verify(format, { solutions: [right, wrong], tests })).toMatchObject({
      ok: false,
      findings: [{ kind: "survivor", solution: "wrong" }],
    });
  });

  it.each([
    ["no test", { solutions: [right], tests: [] }],
    ["no solution", { solutions: [], tests }],
    ["two solutions are named", { solutions: [right, right], tests }],
    ["must be accepted", { solutions: [{ ...right, expected: "AC" }], tests }],
  ])("refuses with: %s", async (message, options) => {
    await expect(verify(format, options)).rejects.toThrow(message);
  });
});

describe("exportPackage", () => {
  const solution = "solutions/accepted/a.py";
  const folder = {
    "statement.txt": "Print twice the number.\n",
    "problem.format": notation,
    "data/sample/1.in": "30\n",
    "data/sample/1.ans": "60\n",
    "data/secret/one.in": "1\n",
    [solution]: "print(2 * int(input()))\n",
  };
  const options = { uuid: "00000000-0000-4000-8000-000000000000", runs: { [solution]: double } };

  it("gives no files for a problem that is not ready", async () => {
    const { files, findings } = await exportPackage(folder, {
      ...options,
      runs: { [solution]: capped },
    });
    expect(files).toBeUndefined();
    expect(findings).toMatchObject([{ kind: "answer-file", test: "1" }]);
  });

  it("packs the rules on the output as the checker", async () => {
    const ruled = { ...folder, "problem.format": `${notation}output\n  x\nx = 2*n\n` };
    const { files } = await exportPackage(ruled, options);
    const contentOf = (name) => files.find(({ path }) => path === name).content;
    expect(contentOf("problem.yaml")).toContain('validation: "custom"');
    expect(contentOf("output_validators/checker/checker.py")).toContain("def check(n, x, answer)");
  });

  it("packs no program that nothing has run", async () => {
    await expect(exportPackage(folder, { ...options, runs: {} })).rejects.toThrow(solution);
    await expect(exportPackage({ ...folder, "checker.py": "" }, options)).rejects.toThrow(
      "a checker needs",
    );
  });
});
