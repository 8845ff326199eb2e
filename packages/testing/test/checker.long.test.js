// The checkers that are written from a format, held to the same verdicts as the judge.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseNotation } from "@gridsmith/io";
import { describe, expect, it } from "vitest";
import { folderWith } from "../../../scripts/test-support.js";
import { writeChecker } from "../src/export/index.ts";
import { BLOCKS } from "./output-blocks.js";

const header = process.env.GRIDSMITH_TESTLIB;

const LANGUAGES = {
  python: {
    isHere: spawnSync("python3", ["--version"]).status === 0,
    file: "checker.py",
    build: () => ["python3", "-S", "checker.py"],
    claim: 'assert r[1:] != [2] or W[1] != "ba" or answer.w != "xy", f"{len_} {S[0]}"',
  },
  testlib: {
    isHere: header !== undefined,
    file: "checker.cpp",
    build(cwd) {
      execFileSync(
        "g++",
        [
          "-std=c++17",
          "-Wall",
          "-Wno-unused",
          "-Werror",
          "-isystem",
          dirname(header),
          "checker.cpp",
        ],
        { cwd },
      );
      return ["./a.out"];
    },
    claim:
      'demand(r.size() < 2 || r[1] != 2 || W[1] != "ba" || answer.w != "xy", std::to_string(len_) + " " + S[0]);',
  },
};

const OUTCOMES = { AC: "right", WA: "wrong", PE: "wrong", DOUBT: "open", FAIL: "open" };

for (const [language, { isHere, file, build, claim }] of Object.entries(LANGUAGES)) {
  function checkerFor({ notation, input, answer = "" }, edit = (source) => source) {
    const source = edit(writeChecker(parseNotation(notation), language));
    const cwd = folderWith({ [file]: source, input, answer });
    const [command, ...args] = build(cwd);
    return (output) => {
      writeFileSync(join(cwd, "output"), output);
      const { status, stderr } = spawnSync(command, [...args, "input", "output", "answer"], {
        cwd,
        encoding: "utf8",
      });
      expect(stderr).not.toContain("Traceback");
      return { outcome: ["right", "wrong", "wrong", "open"][status], stderr, source };
    };
  }

  describe.skipIf(!isHere)(`a ${language} checker`, () => {
    it.each(Object.entries(BLOCKS))("judges %s", (_, block) => {
      const check = checkerFor(block);
      for (const [output, verdict] of block.trials) {
        const { outcome, stderr } = check(output);
        expect(outcome, `${output}: ${stderr}`).toBe(OUTCOMES[verdict]);
      }
    });

    it("gives the statement's names to an assertion, and says its line and message", () => {
      const block = { ...BLOCKS.moves, answer: "0 a a a a xy" };
      const check = checkerFor(block, (source) =>
        source.replace(/\S+ ?(True|\(true), "say here.*/, claim),
      );
      expect(check("2 pass put 1 1 a b b a xxx").outcome).toBe("right");
      const { stderr, source } = check("2 pass put 2 1 a b b a xxx");
      const line = source.split("\n").findIndex((text) => text.includes(claim)) + 1;
      expect(stderr).toContain(`wrong answer line ${line} of the checker: 3 .#`);
    });
  });
}
