import { expect } from "vitest";
import {
  expectText,
  expectValue,
  inBrowser,
  inSight,
  it,
  PHONE,
  soon,
  tap,
  withInput,
} from "./browser.ts";

const maze = (rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
const painted = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

inBrowser("a board under the pointer", () => {
  it("stays put while a drag shortens a page that is scrolled to its end", async () => {
    const rows = (seventh) => ["A.......", ...Array(5).fill("........"), seventh, ".......B"];
    const { page, input, cell, field } = await withInput("labyrinth", maze(rows("........")), {
      viewport: { width: 1280, height: 600 },
    });
    await page.locator(".steps button").last().click();
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await painted(page);
    const before = await field("Input board").boundingBox();
    const { x, y, width, height } = await cell(48).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    for (const col of [7, 6, 5]) {
      await page.mouse.move(x + (col + 0.5) * width, y + height / 2);
      await painted(page);
    }
    await page.mouse.up();
    await expectValue(input).toBe(maze(rows("########")));
    expect(await field("Input board").boundingBox()).toEqual(before);
  });

  it("stays scrolled after a tap, though the first wrong cell is far away", async () => {
    const { page, field, tab, cell } = await withInput(
      "mine-hints",
      maze([`#${".".repeat(49)}`]),
      PHONE,
    );
    const scrolled = () => field("Your attempt").evaluate(({ scrollLeft }) => scrollLeft);
    await tab("Try it");
    await cell(45, "Your attempt").scrollIntoViewIfNeeded();
    const before = await scrolled();
    expect(before).toBeGreaterThan(0);
    await tap(cell(45, "Your attempt"));
    await expectText(page.getByRole("status")).toContain("Wrong answer");
    await field("Brush for Your attempt").getByRole("radio").first().check();
    await painted(page);
    expect(await scrolled()).toBe(before);
  });
});

inBrowser("a step's picture", () => {
  it("brings the cell that the step speaks of into view", async () => {
    const { page, field } = await withInput("labyrinth", maze([`A${".".repeat(88)}B`]));
    const cells = field("Picture of this step").getByRole("cell");
    for (const [words, place] of [
      ["after 45 steps", 45],
      ["reaches B", 89],
      ["sends a wave from A", 0],
    ]) {
      await page.locator(".steps button", { hasText: words }).click();
      await soon(() => inSight(cells.nth(place))).toBe(true);
    }
  });
});
