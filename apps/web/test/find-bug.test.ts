import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { example } from "../../../scripts/test-support.js";
import { expectText, expectValue, inBrowser, it, openPage, PHONE, violations } from "./browser.ts";
import { REFERENCE, SOLUTION, STATEMENT } from "./lakes.js";

const HINTS = readFileSync(example("solutions/mine-hints.js"), "utf8");
/** Python takes seconds to start. */
const SLOW = { timeout: 45_000 };

async function openFinder(problem, options) {
  const view = await openPage("/", options);
  const { page, button, field } = view;
  await view.choose(problem);
  if (problem === "own") await field("Statement").fill(STATEMENT);
  await view.tab("Find my bug");
  const verdict = page.locator(".find-bug [role=status]");
  /** By the editor's own Select All: `fill` sets a selection that a redraw of its marks can lose. */
  async function write(source) {
    await field("Solution").press("ControlOrMeta+a");
    await page.keyboard.insertText(source);
  }
  async function run(source, action = "Find my bug") {
    if (source) await write(source);
    await button(action).click();
    await verdict.waitFor(SLOW);
    return verdict.textContent();
  }
  return { ...view, verdict, run, write };
}

inBrowser("Find my bug", () => {
  it("goes from a pasted statement and two Python programs to a drawn counterexample", async () => {
    const { page, field, button, input, run } = await openFinder("own");
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await field("Solution").fill(SOLUTION);
    await field("Reference").fill(REFERENCE);
    expect(fetched.join()).not.toContain("pyodide");

    expect(await run()).toContain("Wrong answer");
    // The solution joins cells that touch at a corner, and no smaller board has two such.
    const failing = await field("Failing input").inputValue();
    expect(["2 2\n.#\n#.", "2 2\n#.\n.#"]).toContain(failing);
    const cells = await field("Counterexample, drawn").getByRole("cell").allTextContents();
    expect(cells.join("")).toBe(failing.replace(/[^.#]/g, ""));
    expect(await field("Your output").inputValue()).toBe("1");
    expect(await field("A right answer").inputValue()).toBe("2");
    expect(await violations(page)).toEqual([]);

    await button("Put it on the board").click();
    await expectValue(input).toBe(`${failing}\n`);
    expect(await run(REFERENCE, "Run on the board's input")).toContain(
      "Passed: the program does not fail on this input",
    );

    await field("Solution").fill("#include <cstdio>\nint main() {}");
    const downloading = page.waitForEvent("download");
    await button("Download the problem folder").click();
    const files = unzipSync(readFileSync(await (await downloading).path()));
    expect(strFromU8(files["problem/reference.py"])).toBe(REFERENCE);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(["problem/problem.format", "problem/test/sample-1.out"]),
    );
  });

  it("names the cause of each failure, and stays usable", async () => {
    const { page, button, verdict, run, write } = await openFinder("mine-hints", PHONE);
    const onBoard = (source) => run(source, "Run on the board's input");
    expect(await run("console.log(1);\nconst = 1")).toMatch(/^Syntax error.*Line 2/);
    await expectText(page.locator(".cm-line.mark-error")).toBe("const = 1");
    expect(await onBoard("for (;;) console.log('x'.repeat(1e5))")).toContain("Output limit");
    expect(await onBoard("console.log(require('net').isIP)")).toMatch(/cannot run.*no verdict/);
    expect(await onBoard("console.log(1); for (;;);")).toMatch(/endless loop.*no verdict/);

    await write(HINTS);
    await expectText(verdict).toContain("before your last edit");
    await button("Find my bug").click();
    await page.getByText(/Searching: [1-9]/).waitFor();
    await button("Stop").click();
    await expectText(verdict).toMatch(
      /^Stopped: no verdict yet; no failure in [\d,]+ cases? compared/,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
