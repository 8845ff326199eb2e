import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { limitsOf } from "@gridsmith/workbench/host";
import { describe, expect, it } from "vitest";
import { prepareJudges, prepareSolution } from "../src/programs/judges.ts";
import { inFolder, python, runFile, withProgram } from "./running.ts";

const NAMED = { inputFile: "pond.in", outputFile: "pond.out" };
const shell = (script, args = {}) =>
  runFile({}, { words: ["sh", "-c", script], ...NAMED, ...args }, "7");

describe("a problem with named files", () => {
  it.skipIf(!python)("keeps runs apart, at once and one after another", async () => {
    const code = `n = int(open("pond.in").read())\nif n: print(2 * n, file=open("pond.out", "w"))`;
    await withProgram({ "a.py": code }, NAMED, async (run) => {
      await run("1");
      const results = await Promise.all([run("2"), run("3")]);
      expect(results.map(({ output }) => output)).toEqual(["4", "6"]);
      expect(await run("0")).toMatchObject({
        output: "",
        failure: { verdict: "RE", reason: "ended without writing pond.out" },
      });
    });
  });

  it("starts a command away from the user's files", async () => {
    const files = { "a.sh": 'cat "$1" > pond.out', "pond.in": "stale", "pond.out": "mine" };
    await withProgram(files, { words: ["sh", "a.sh", "pond.in"], ...NAMED }, async (run) => {
      expect((await run("7")).output).toBe("7");
      expect(readFileSync("pond.out", "utf8")).toBe("mine");
      expect(readdirSync(".").sort()).toEqual(Object.keys(files));
    });
  });

  describe("and a wrapper script", () => {
    const wrapped = (script, words, use) => {
      const files = {
        "run.sh": `#!/bin/sh\n${script}`,
        "src/sol.sh": "cat pond.in > pond.out",
        "pond.in": "stale",
        "pond.out": "mine",
      };
      return inFolder(files, async (workspace) => {
        chmodSync("run.sh", 0o755);
        const run = await prepareSolution(
          workspace,
          words,
          limitsOf({}, { timeLimit: 20, ...NAMED }),
          {},
        );
        return use(run);
      });
    };

    it.each([
      ["sh src/sol.sh", ["./run.sh"]],
      ['cd "$(dirname "$0")" && sh src/sol.sh', ["sh", "run.sh"]],
      ["sh src/sol.sh && mv src moved", ["sh", "-c", "./run.sh"]],
    ])("finds the user's files: %s", (script, words) =>
      wrapped(script, words, async (run) => {
        for (const input of ["7", "8"]) expect(String((await run(input)).output)).toBe(input);
        expect(readFileSync("pond.out", "utf8")).toBe("mine");
        expect(readdirSync("src")).toEqual(["sol.sh"]);
      }),
    );

    it.each(["cat ../sol.sh", 'cd "$(dirname "$(realpath "$0")")" && sh src/sol.sh'])(
      "gives no verdict if it looks outside its folder: %s",
      (script) =>
        expect(wrapped(script, ["sh", "run.sh"], (run) => run("7"))).rejects.toThrow(
          "cannot judge sh",
        ),
    );

    it("still fails one that crashes", async () => {
      const { failure } = await wrapped("sh src/sol.sh; exit 3", ["sh", "run.sh"], (run) =>
        run("7"),
      );
      expect(failure).toEqual({ verdict: "RE", reason: "exited with code 3" });
    });
  });

  it.skipIf(!python)("lets Python find a module of the user's", async () => {
    const files = { "sol.py": 'print(open("pond.in").read(), file=open("pond.out", "w"))' };
    await withProgram(files, { words: ["python3", "-m", "sol"], ...NAMED }, async (run) => {
      expect((await run("7")).output).toBe("7");
    });
  });

  it("gives a solution no use of the streams", async () => {
    expect((await shell("cat > pond.out; echo 1")).output).toBe("");
    expect((await shell("cat pond.in > out.txt")).notes).toEqual([
      "sh wrote to out.txt, but only pond.out is judged",
    ]);
    expect((await shell("cat")).notes).toEqual([
      "in this problem a program has to read pond.in and write pond.out",
    ]);
  });

  it.each(["cat", "cp pond.in pond.out"])("takes %j for a reference", (reference) =>
    inFolder({}, async (workspace) => {
      const judges = await prepareJudges(workspace, { reference, ...NAMED });
      expect(String((await judges.reference("7")).output)).toBe("7");
    }),
  );

  it("holds the file to the output limit", async () => {
    expect((await shell("yes > pond.out", { outputLimit: 1 })).failure.verdict).toBe("OLE");
  });

  it("writes nowhere else for a name that is a path", async () => {
    expect(await shell("cat > pond.out", { inputFile: "../pond.in" })).toMatchObject({
      output: "7",
      notes: [expect.stringContaining("no plain file name")],
    });
  });
});
