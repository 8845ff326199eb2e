import { expect } from "vitest";
import {
  expectText,
  expectValue,
  inBrowser,
  inSight,
  it,
  openPage,
  soon,
  withInput,
} from "./browser.ts";
import { storedKeys } from "./documents.ts";

const TARGET = `1\n${"XXXXXXXXXX\n".repeat(10)}`;
const MANY_TARGETS = `3000\n${"XXXXXXXXXX\n".repeat(30_000)}`;
const PNG = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d, 0x49, 0x48, 0x44, 0x52];

inBrowser("each problem's work", () => {
  it("is there on coming back, with its own undo", async () => {
    const { page, input, cell, choose, button } = await withInput("mine-hints", "1 2\n..\n");
    await cell(0).click();
    await choose("mine-strip");
    await input.fill("1\n3\n");
    await choose("mine-hints");
    await expectValue(input).toBe("1 2\n#.\n");
    await choose("mine-strip");
    await page.goBack();
    await expectValue(input).toBe("1 2\n#.\n");
    await button("Undo").click();
    await expectValue(input).toBe("1 2\n..\n");
    await page.goForward();
    await expectValue(input).toBe("1\n3\n");
  });

  it("takes along a file that was opened before its problem was picked", async () => {
    const { page, input, answer, choose, drop, button } = await withInput("mine-hints", "1 1\n.\n");
    await drop(page.locator("main"), "a.in", TARGET);
    await expectValue(input).toBe(TARGET);
    await choose("mine-audit");
    await choose("target-practice");
    await expectValue(answer).toBe("220");
    await button("Sample").click();
    await choose("mine-census");
    await drop(page.locator("main"), "long.in", MANY_TARGETS);
    await page.getByText("long.in").waitFor();
    await choose("target-practice");
    await expectText(page.getByRole("status")).toBe("Solved 3,000 cases.");
  });

  it("outlasts a reload: attempt, output, tab, theme, undo and a long file", async () => {
    const { page, field, cell, tab, button, choose, drop } = await openPage();
    await choose("target-practice");
    await drop(page.locator("main"), "long.in", MANY_TARGETS);
    await expectText(page.getByRole("status")).toBe("Solved 3,000 cases.");
    await choose("mine-strip");
    await button("Dark theme").click();
    await tab("Check my output");
    await field("Your output").fill("NO\n");
    await tab("Try it");
    await cell(1, "Your attempt").click();
    await page.reload();
    await expectText(field("Your attempt")).toBe(".*..........");
    await button("Light theme").waitFor();
    await button("Undo").click();
    await expectText(field("Your attempt")).toBe("............");
    await tab("Check my output");
    await expectValue(field("Your output")).toBe("NO\n");
    await choose("target-practice");
    await expectText(page.getByRole("status")).toBe("Solved 3,000 cases.");
  });

  it("is only offered an input that was meant for another problem", async () => {
    const { page, input, cell, choose, drop, button } = await withInput(
      "counting-rooms",
      "1 2\n..\n",
    );
    await cell(0).click();
    await choose("labyrinth");
    await drop(input, "maze.in", "1 3\n.#.\n");
    await expectValue(input).toBe("1 3\n.#.\n");
    await choose("counting-rooms");
    await page.getByText("fits this problem").waitFor();
    expect(await input.inputValue()).toBe("1 2\n#.\n");
    await button("Use it here").click();
    await expectValue(input).toBe("1 3\n.#.\n");
  });

  it("is not rolled back by Back and Forward, and its long file goes once it is closed", async () => {
    const { page, input, choose, drop, button, field } = await withInput("mine-hints", "1 1\n.\n");
    await choose("target-practice");
    await drop(input, "a.in", TARGET);
    await expectValue(input).toBe(TARGET);
    await drop(input, "long.in", MANY_TARGETS);
    await page.getByText("long.in").waitFor();
    await page.goBack();
    await expectValue(field("Problem")).toBe("mine-hints");
    await page.goForward();
    await expectText(page.getByRole("status")).toBe("Solved 3,000 cases.");
    const files = async () => (await storedKeys(page)).filter(([kind]) => kind === "file").length;
    await soon(files).toBe(1);
    await button("Close file").click();
    await expectValue(input).toBe(TARGET);
    await soon(files).toBe(0);
  });

  it("is said not to be kept, where the browser stores nothing", async () => {
    const { page, answer } = await withInput("mine-hints", "1 2\n.#\n", {
      prepare: (page) =>
        page.addInitScript(() => {
          IDBFactory.prototype.open = () => {
            throw new DOMException("denied", "SecurityError");
          };
        }),
    });
    await expectText(page.getByRole("alert")).toContain("will not store your work");
    await expectValue(answer).toBe("1#");
  });
});

inBrowser("an input with a mistake", () => {
  it("cannot be overwritten from the old board, and gets no answer or verdict", async () => {
    const { page, input, cell, tab, button, field } = await withInput("mine-hints", "1 2\n..\n");
    await tab("Try it");
    await cell(0, "Your attempt").click();
    await input.fill("1 2\n.x\n");
    await page.locator(".drawing .cell").first().click({ force: true });
    await button("Random").click({ force: true });
    await expectText(page.getByRole("tabpanel")).toBe("Mend the input first.");
    expect(await button("Download answer").or(field("Answer text")).count()).toBe(0);
    await expectValue(input).toBe("1 2\n.x\n");
  });
});

inBrowser("a dropped file", () => {
  it("goes to the output box that it falls on, and is refused if it is no text", async () => {
    const { page, input, field, tab, drop } = await withInput("mine-hints", "1 2\n.#\n");
    await tab("Check my output");
    await drop(field("Your output"), "a.out", [...Buffer.from("\ufeff1#\r\n", "utf16le")]);
    await expectText(page.getByRole("status")).toContain("Accepted");
    await page.setViewportSize({ width: 360, height: 500 });
    await input.scrollIntoViewIfNeeded();
    await drop(input, "cat.png", PNG);
    await expectText(page.getByRole("alert")).toContain('"cat.png" is not a text file');
    expect(await inSight(page.getByRole("alert"))).toBe(true);
    await expectValue(input).toBe("1 2\n.#\n");
  });
});
