// The built program, as a process, on the whole suite of every problem.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue, describeProblem } from "@gridsmith/problems";
import { explainInput, solveText } from "@gridsmith/testing";
import { generateInput } from "@gridsmith/testing/generate";
import { describe, expect, it } from "vitest";
import { example, folderWith, gridsmith } from "../../../scripts/test-support.js";

describe.each(catalogue)("$id", (problem) => {
  const { id, samples } = problem;
  const [{ input, output }] = samples;

  it("is shown, solved and explained", () => {
    expect(gridsmith(["show", problem.aliases[0].toUpperCase()]).stdout).toContain(problem.source);
    expect(gridsmith(["show", id, "--notation"]).stdout).toBe(describeProblem(problem).notation);
    expect(gridsmith(["solve", id], { input })).toMatchObject({
      status: 0,
      stdout: solveText(problem, input),
      stderr: "",
    });
    expect(JSON.parse(gridsmith(["explain", id, "--json"], { input }).stdout)).toEqual(
      explainInput(problem, input),
    );
    expect(gridsmith(["explain", id, "-"], { input }).stdout).toMatch(/^ +1 \|/m);
    expect(gridsmith(["explain", id, "--format=svg"], { input }).stdout).toMatch(
      /^<svg xmlns=.*<\/svg>\n$/s,
    );
  });

  it("generates a suite that it validates, answers and checks", () => {
    const cwd = folderWith({ "sample.out": output });
    expect(gridsmith(["generate", id, "--seed", "5"]).stdout).toBe(generateInput(problem, 5));
    expect(gridsmith(["generate", id, "--out-dir", "suite"], { cwd }).status).toBe(0);
    expect(gridsmith(["validate", id, "suite"], { cwd }).status).toBe(0);
    expect(gridsmith(["solve", id, "suite", "--out-dir", "again"], { cwd }).status).toBe(0);
    const answers = (folder) =>
      readdirSync(join(cwd, folder))
        .filter((name) => name.endsWith(".ans"))
        .map((name) => readFileSync(join(cwd, folder, name), "utf8"));
    expect(answers("again").length).toBeGreaterThan(5);
    expect(answers("again").join() === answers("suite").join()).toBe(true);
    const checked = gridsmith(
      ["check", id, "suite/01-sample.in", "sample.out", "suite/01-sample.ans"],
      { cwd },
    );
    expect([checked.status, checked.stderr.slice(0, 3)]).toEqual([0, "ok "]);
  });

  it("passes a right program and refutes a silent one", () => {
    expect(
      gridsmith(["test", id, "--time-limit=20", "--", example(`solutions/${id}.js`)]).status,
    ).toBe(0);
    const { status, stdout } = gridsmith([
      "stress",
      id,
      "--json",
      "--time-limit=20",
      "--",
      process.execPath,
      "-e",
      "",
    ]);
    expect([status, JSON.parse(stdout).counterexample.minimality]).toEqual([1, "smallest"]);
  });
});
