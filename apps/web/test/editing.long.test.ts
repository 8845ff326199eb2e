import { expect } from "vitest";
import { listProblems, solve } from "../../../dist/library/gridsmith.js";
import { folderWith } from "../../../scripts/test-support.js";
import {
  expectText,
  expectValue,
  inBrowser,
  inSight,
  it,
  needsChromium,
  openPage,
  soon,
  violations,
  withInput,
} from "./browser.ts";

inBrowser("drawing", () => {
  it("paints every cell that a quick drag crosses, and undoes it as one", async () => {
    const { page, input, answer, cell, button } = await withInput(
      "mine-hints",
      "2 5\n.....\n.....\n",
    );
    await cell(0).hover();
    await page.mouse.down();
    await cell(2).hover();
    await cell(4).hover();
    await page.mouse.up();
    await expectValue(input).toBe("2 5\n#####\n.....\n");
    await expectValue(answer).toBe("#####\n23332");
    await button("Undo").click();
    await expectValue(input).toBe("2 5\n.....\n.....\n");
    await page.keyboard.press("Control+Shift+Z");
    await cell(1).click();
    await expectValue(input).toBe("2 5\n#.###\n.....\n");
  });

  it("paints a 100 by 100 board, by pointer and by keyboard", async () => {
    const { page, answer, field } = await withInput("mine-census", "1\n1\n0\n");
    await field("N").fill("100");
    await field("Input board")
      .locator("canvas")
      .click({ position: { x: 50, y: 50 } });
    await expectValue(answer).toBe("8 9991");
    for (const key of ["Control+End", "Space"]) await page.keyboard.press(key);
    await expectValue(answer).toBe("11 9987");
    expect(await page.getByRole("gridcell").getAttribute("aria-colindex")).toBe("100");
    expect(await violations(page)).toEqual([]);
  });

  it("works by keyboard", async () => {
    const { page, input, field } = await withInput("mine-audit", "2 2\n..\n..\n");
    await field("Input board").focus();
    for (const key of ["Space", "ArrowRight", "1", "ArrowDown", "1", "Home", "7", "Delete"])
      await page.keyboard.press(key);
    await expectValue(input).toBe("2 2\n*1\n.1\n");
    const outlined = await page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).outlineStyle !== "none"));
    expect(outlined).toEqual([false, false, true, false]);
    await page.getByRole("tab", { name: "Understand" }).press("ArrowRight");
    await field("Your output").waitFor();
  });

  it("resizes without losing cells on the way to a two-digit size", async () => {
    const { page, input, field } = await withInput("mine-hints", "1 3\n..#\n");
    await field("W").selectText();
    await page.keyboard.type("12");
    await expectValue(input).toBe("1 12\n..#.........\n");
    await field("H").fill("5000");
    await expectText(page.getByRole("alert")).toContain("up to 10,000 cells");
  });

  it("leaves the board as it was when a size is refused", async () => {
    const text = `1\n40\n${`${"0".repeat(39)}#\n`.repeat(40)}`;
    const { page, input, field, button } = await withInput("mine-census", text);
    await field("N").selectText();
    await page.keyboard.type("300");
    await expectText(page.getByRole("alert")).toContain("up to 10,000 cells");
    await field("N").blur();
    await expectValue(input).toBe(text);
    await expectValue(field("N")).toBe("40");
    expect(await button("Undo").getAttribute("aria-disabled")).toBe("true");
  });

  it("sets numbers, and gives no answer while they break the problem's rule", async () => {
    const { page, answer, field } = await withInput("one-click", "1\n2 2 0\n");
    await field("M").fill("1");
    await expectValue(answer).toBe("Case #1:\nImpossible");
    await field("M").fill("4");
    await expectText(page.locator(".fault")).toMatch(/breaks a rule.*M.*R\*C/);
    expect(await answer.count()).toBe(0);
  });

  it("flags an input past the judge's limits, and still answers it", async () => {
    const { page, answer, button } = await withInput("mine-strip", "2\n4\n102\n");
    await expectText(page.locator(".fault")).toMatch(/Past the judge's limits at case 2.*100/);
    await expectValue(answer).toBe("NO\nNO");
    await button("Go to case 2").click();
    await page.getByText("case 2 of 2").waitFor();
  });

  it("shades the case on show in the input and the answer, and follows the caret", async () => {
    const { page, input, answer, field, button } = await withInput("mine-strip", "3\n1\n\n4\n3\n");
    const shade = (box) =>
      box.evaluate(({ style }) =>
        ["--first", "--count"].map((name) => style.getPropertyValue(name)),
      );
    await button("Next case").click();
    await soon(() => shade(input)).toEqual(["3", "1"]);
    await soon(() => shade(answer)).toEqual(["4", "1"]);
    await input.focus();
    for (const key of ["Control+End", "ArrowUp"]) await page.keyboard.press(key);
    await expectValue(field("k")).toBe("3");
  });

  it("adds, randomises and removes cases, and loads the sample", async () => {
    const { input, answer, button } = await withInput("mine-census", "1\n1\n#\n");
    await button("Add case").click();
    await expectValue(input).toMatch(/^2\n1\n#\n\d+\n[0\n]+$/);
    const added = await input.inputValue();
    await button("Random").click();
    await expectValue(input).not.toBe(added);
    await expectValue(answer).toBe(solve("mine-census", await input.inputValue()).trimEnd());
    await button("Remove case").click();
    await expectValue(input).toBe("1\n1\n#\n");
    await button("Sample").click();
    await expectValue(answer).toBe("27 3\n5 1");
  });
});

inBrowser("text", () => {
  it("shows a mistake at its place, as text, and keeps the last good picture", async () => {
    const { page, input, field, button } = await withInput("mine-hints", "1 2\n#.\n");
    await input.fill("1 2\n#<img src=x onerror=alert(1)>\n");
    await expectText(page.getByRole("alert")).toContain("line 2, column 2");
    await expectText(field("Input board")).toBe("#.");
    expect(await page.locator("main img").count()).toBe(0);
    await button("Go to line 2").click();
    expect(await input.evaluate(({ selectionStart }) => selectionStart)).toBe(5);
  });

  it("scrolls to the line of a mistake", async () => {
    const { input, button } = await withInput("mine-hints", `50 1\n${".\n".repeat(50)}`);
    await input.fill(`50 1\n${".\n".repeat(44)}x\n${".\n".repeat(5)}`);
    await input.evaluate((box) => box.scrollTo(0, 0));
    await button("Go to line 46").click();
    const [first, last] = await input.evaluate((box) => {
      const line = Number.parseFloat(getComputedStyle(box).lineHeight);
      return [box.scrollTop / line, (box.scrollTop + box.clientHeight) / line];
    });
    expect(first < 45 && last > 46).toBe(true);
  });

  it("shows in sight that copying failed", async () => {
    const { page, button } = await withInput("mine-hints", "1 1\n.\n", {
      viewport: { width: 360, height: 500 },
      prepare: (page) => page.addInitScript(() => delete Navigator.prototype.clipboard),
    });
    await button("Copy input").click();
    await expectText(page.getByRole("alert")).toContain("would not copy");
    expect(await inSight(page.getByRole("alert"))).toBe(true);
  });

  it("takes a dropped file, and copies and downloads", async (context) => {
    needsChromium(context, "the clipboard");
    const { page, input, button, downloaded, drop } = await withInput("mine-hints", "");
    await drop(page.locator("main"), "a.in", "\ufeff1 2\r\n#.\r\n");
    await expectValue(input).toBe("1 2\n#.\n");
    expect(await downloaded("Download input")).toBe("1 2\n#.\n");
    const [question] = listProblems().find(({ id }) => id === "mine-hints").statement;
    const svg = await downloaded("Download SVG");
    expect(svg).toMatch(/^<svg/);
    expect(svg).toContain(question.slice(0, 20));
    await button("Copy answer").click();
    await button("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("#1\n");
  });
});

inBrowser("large inputs", () => {
  it("solves a 50 MB file in a worker, and keeps it out of the text box", async () => {
    const { page, input, choose, downloaded } = await openPage();
    await choose("target-practice");
    const folder = folderWith({ "big.in": `455000\n${"XXXXXXXXXX\n".repeat(4_550_000)}` });
    const picker = page.locator("input[name=input]");
    await Promise.all([page.waitForEvent("worker"), picker.setInputFiles(`${folder}/big.in`)]);
    await expectText(page.getByRole("status")).toBe("Solved 455,000 cases.");
    expect(await input.count()).toBe(0);
    expect((await downloaded("Download answer")) === "220\n".repeat(455_000)).toBe(true);
  });

  it("shows progress, and cancels", async () => {
    const { page, button } = await withInput("one-click", "1\n30000 30000 0\n");
    await page.getByRole("progressbar").waitFor();
    await button("Cancel").click();
    await expectText(page.getByRole("status")).toBe("Cancelled.");
    await soon(() => page.workers().length).toBe(0);
  });

  it("names the cause of a failure, and tries again", async () => {
    const { page, button } = await withInput("mine-strip", "1\n10000000\n", {
      expected: [/Failed to load resource/],
      prepare: (page) => page.route(/solver\.worker/, (route) => route.abort(), { times: 1 }),
    });
    await expectText(page.getByRole("alert")).toContain("The solver could not be loaded");
    await button("Solve again").click();
    await expectText(page.getByRole("status")).toBe("Solved 1 case.");
  });

  it("answers a case that is too large to draw", async () => {
    const { page, answer } = await withInput(
      "mine-census",
      `1\n101\n${`${"0".repeat(101)}\n`.repeat(101)}`,
    );
    await expectValue(answer).toBe("0 10201");
    await expectText(page.getByRole("tabpanel")).toContain("too many to draw");
  });
});
