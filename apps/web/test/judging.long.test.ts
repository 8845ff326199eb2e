import { expect } from "vitest";
import {
  expectText,
  expectValue,
  inBrowser,
  inSight,
  it,
  soon,
  violations,
  withInput,
} from "./browser.ts";

inBrowser("Check my output", () => {
  it("goes to the wrong case, and sets the answers side by side with the cell marked", async () => {
    const { page, field, tab, button } = await withInput("mine-fields", "1 1\n*\n1 2\n*.\n0 0\n");
    await tab("Check my output");
    await field("Your output").fill("Field #1:\n*\n\nField #2:\n*2\n");
    await expectText(page.getByRole("status")).toContain(
      "case 2: row 1, column 2 should be 1, not 2",
    );
    await expectText(field("Your answer, drawn").locator(".marked")).toBe("2");
    await expectText(field("A right answer, drawn")).toBe("*1");
    await expectText(field("Input board")).toBe("*.");
    expect(await violations(page)).toEqual([]);
    await button("Previous case").click();
    await button("Show case 2").click();
    await expectText(field("Input board")).toBe("*.");
  });

  it("warns of a blank line that the judge rejects, and can be strict", async () => {
    const { page, field, tab } = await withInput("mine-fields", "1 1\n*\n0 0\n");
    await tab("Check my output");
    await field("Your output").fill("Field #1:\n*\n\n");
    await expectText(page.getByRole("status")).toMatch(/^⚠.*blank line/);
    expect(await violations(page)).toEqual([]);
    await page.getByLabel("Strict").check();
    await expectText(page.getByRole("status")).toContain("Wrong output format");
  });

  it("does not miss the last line end of copied text, but does that of a file", async () => {
    const { page, answer, field, tab, drop } = await withInput("mine-hints", "1 2\n#.\n");
    await tab("Check my output");
    await page.getByLabel("Strict").check();
    await field("Your output").fill(await answer.inputValue());
    await expectText(page.getByRole("status")).toContain("Accepted");
    await drop(field("Your output"), "a.out", "#1");
    await expectText(page.getByRole("status")).toContain("no line end after the last line");
  });

  it("shows a far cell in both pictures, which are numbered and scroll together", async () => {
    const rows = (symbol) => `${symbol.repeat(40)}\n`.repeat(24);
    const { page, field, tab, drop } = await withInput("mine-hints", `24 40\n${rows(".")}`);
    const at = 22 * 41 + 33;
    await tab("Check my output");
    await drop(
      field("Your output"),
      "a.out",
      `${rows("0").slice(0, at)}5${rows("0").slice(at + 1)}`,
    );
    await expectText(page.getByRole("status")).toContain("row 23, column 34");
    const both = [field("Your answer, drawn"), field("A right answer, drawn")];
    for (const picture of both) {
      await picture.scrollIntoViewIfNeeded();
      expect(await inSight(picture.getByRole("cell").nth(22 * 40 + 33))).toBe(true);
      const numbers = await picture.locator(".target").all();
      expect(await Promise.all(numbers.map((tick) => tick.getAttribute("data-number")))).toEqual([
        "34",
        "23",
      ]);
    }
    await both[0].evaluate((frame) => frame.scrollTo(17, 0));
    await soon(() => both[1].evaluate(({ scrollLeft }) => scrollLeft)).toBe(17);
  });
});

inBrowser("a picture", () => {
  it("never stands under a sentence or an answer that is not its own", async () => {
    const { page, input, field, tab, button, choose } = await withInput("mine-strip", "1\n4\n");
    const panel = page.getByRole("tabpanel");
    await page.locator(".steps button").last().click();
    await expectText(page.locator(".sentence")).toContain("the answer is NO");
    await expectText(page.locator(".sentence")).toContain("The nearest try stops at 3");
    await expectText(field("Picture of this step")).toBe("*213");
    await input.fill("1\n8\n");
    await expectText(page.locator(".sentence")).toContain("no field is narrower");
    expect(await panel.getByRole("table").count()).toBe(0);
    await button("Previous step").click();
    await expectText(field("Picture of this step")).toMatch(/^[a-z*]+$/i);

    await choose("one-click");
    await input.fill("1\n2 2 1\n");
    await tab("Check my output");
    await field("Your output").fill("Case #1:\nc.\n.*\n");
    await expectValue(field("A right answer")).toContain("Impossible");
    expect(await field("A right answer, drawn").count()).toBe(0);
  });
});

inBrowser("a sentence", () => {
  it("is about the query that the user picks, in the drawing too", async () => {
    const input = "2 2\n*.\n**\n1 1 1 1\n2 1 2 2\n";
    const { page, field, downloaded } = await withInput("forest-queries", input);
    await field("Query").selectOption("Query 2");
    await expectText(page.locator(".sentence")).toContain(
      "Query 2 asks for row 2 and columns 1 to 2",
    );
    expect(await downloaded("Download SVG")).toContain("Query 2 asks");
  });

  it("names the broken rule, where the answer's size cannot be worked out", async () => {
    const { page } = await withInput("mine-strip", "1\n0\n");
    await expectText(page.getByRole("alert")).toMatch(/^line 2, column 1.*expected k.*found 0/);
  });

  it("counts one thing and no things as people do", async () => {
    const { page, choose, input } = await withInput("mine-census", "1\n2\n#0\n00\n");
    await expectText(page.locator(".steps")).toMatch(/\b1 mine\b/);
    await choose("min-clicks");
    await input.fill("1\n2\n*.\n..\n");
    await expectText(page.getByLabel("Input board", { exact: true })).toBe("*...");
    await expectText(page.locator(".steps")).not.toMatch(/\b1 mines|\b0 regions|leaves \d+\./);
  });
});

inBrowser("Try it", () => {
  it("waits for a stroke, hides the answer, and then judges every stroke", async () => {
    const { page, field, tab, cell, answer, button } = await withInput("mine-strip", "1\n5\n");
    const verdict = page.getByRole("status");
    await tab("Try it");
    await expectText(verdict).toContain("Paint an answer");
    await expectText(field("Brush for Your attempt")).toContain("mine");
    expect(await answer.count()).toBe(0);
    await cell(1, "Your attempt").click();
    await expectText(verdict).toContain("valid, but fewer than 6 columns are enough");
    await field("Columns").fill("3");
    await expectText(verdict).toContain("Accepted");
    expect(await violations(page)).toEqual([]);
    await field("My answer is NO").check();
    await expectText(verdict).toContain("NO, but k = 5");
    await button("Show the answer").click();
    await expectValue(answer).toMatch(/^YES\n3\n/);
  });

  it("takes a path, by pointer and by keyboard, and draws it as a line", async () => {
    const { page, field, tab, cell } = await withInput("labyrinth", "2 3\nA#B\n...\n");
    const verdict = page.getByRole("status");
    await tab("Try it");
    await cell(2, "Your attempt").click();
    await expectText(verdict).toContain("step 1 walks into the wall at row 1, column 2");
    await cell(0, "Your attempt").click();
    await cell(3, "Your attempt").click();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
    await expectText(verdict).toContain("Accepted");
    const { width } = await field("Your attempt").locator("path").boundingBox();
    expect(width).toBeGreaterThan(2 * (await cell(0, "Your attempt").boundingBox()).width);
    await page.keyboard.press("Backspace");
    await expectText(verdict).toContain("Wrong answer");
  });

  it("says where a board is wrong, but not what is right", async () => {
    const { page, field, tab, button } = await withInput("watersheds", "1\n1 3\n1 1 1\n");
    await tab("Try it");
    await button("Judge it as it is").click();
    await expectText(page.getByRole("status").locator("p")).toBe(
      "row 1, column 2 is wrong (and 1 more cell)",
    );
    expect(await field("Your attempt").locator(".wrong").count()).toBe(1);
  });

  it("drops a path that was drawn for another maze", async () => {
    const { page, input, field, tab, cell } = await withInput("labyrinth", "2 3\nA..\n..B\n");
    const verdict = page.getByRole("status");
    await tab("Try it");
    await cell(5, "Your attempt").click();
    await expectText(verdict).toContain("Accepted");
    await input.fill("2 3\nA#.\n..B\n");
    await expectText(verdict).toContain("Draw a path");
    for (const place of [3, 5]) await cell(place, "Your attempt").click();
    await expectText(verdict).toContain("Accepted");

    // From its new start, the path would leave the map.
    await field("Brush for Input board").getByRole("radio").nth(2).check();
    await cell(4).click();
    await expectText(verdict).toContain("Draw a path");
    await cell(5, "Your attempt").click();
    await expectText(verdict).toContain("Accepted");
  });

  it("keeps a drawing for each case, undoes its strokes, and clears", async () => {
    const { page, input, field, tab, cell, button } = await withInput("mine-strip", "2\n5\n4\n");
    const board = field("Your attempt");
    await tab("Try it");
    await cell(0, "Your attempt").click();
    await cell(2, "Your attempt").click();
    await page.keyboard.press("Control+Z");
    await expectText(board).toBe("*...........");
    await expectValue(input).toBe("2\n5\n4\n");
    await button("Next case").click();
    await expectText(board).toBe("............");
    await field("My answer is NO").check();
    await button("Previous case").click();
    await expectText(board).toBe("*...........");
    await button("Clear").click();
    await expectText(board).toBe("............");
    await button("Judge it as it is").click();
    await expectText(page.getByRole("status")).toContain("Wrong answer");
    await button("Remove case").click();
    await expectText(page.getByRole("status")).toContain("Accepted");
  });
});
