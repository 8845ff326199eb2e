import { catalogue, describeProblem } from "@gridsmith/problems";
import { explainInput, solveText } from "@gridsmith/testing";
import { describe, expect, it } from "vitest";
import { gridsmith } from "../../../scripts/test-support.js";

describe.each(catalogue)("$id", (problem) => {
  const { id, samples } = problem;
  const [{ input }] = samples;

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
});

it("lists every problem", () => {
  const ids = catalogue.map(({ id }) => id);
  const groups = gridsmith(["list"])
    .stdout.split("\n\n")
    .map((group) => group.match(/^\S+/gm));
  expect(groups.flat().toSorted()).toEqual(["problem", ...ids].toSorted());
  expect(groups).toContainEqual(["mine-strip", "one-click"]);
  expect(JSON.parse(gridsmith(["list", "--json"]).stdout).map(({ id }) => id)).toEqual(ids);
});
