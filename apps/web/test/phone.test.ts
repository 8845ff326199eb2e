import { expect } from "vitest";
import {
  expectValue,
  inBrowser,
  it,
  middleOf,
  needsChromium,
  PHONE,
  soon,
  tap,
  touchEvents,
  withInput,
} from "./browser.ts";

const blank = (side) => `${side} ${side}\n${`${".".repeat(side)}\n`.repeat(side)}`;

/** Real touches, which the browser may turn into a scroll or a pinch. Each finger is a line. */
async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, share, down = fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: down.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      })),
    });
  for (const at of fingers.keys()) await send("touchStart", 0, fingers.slice(0, at + 1));
  for (let step = 1; step <= 6; step++) await send("touchMove", step / 6);
  await send("touchEnd", 1, []);
}

inBrowser("on a phone", () => {
  it("a finger scrolls and pinches without painting, and drags to paint if asked", async (context) => {
    needsChromium(context, "a real touch");
    const { page, input, cell, field } = await withInput("mine-hints", blank(4), PHONE);
    const line = async (from, to) => [await middleOf(cell(from)), await middleOf(cell(to))];
    await field("Drag to paint, not to scroll").check();
    await touch(page, await line(0, 3));
    const painted = "4 4\n####\n....\n....\n....\n";
    await expectValue(input).toBe(painted);
    await field("Drag to paint, not to scroll").uncheck();
    const before = await page.evaluate(() => scrollY);
    await touch(page, await line(13, 1));
    await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    await expectValue(input).toBe(painted);
    await field("Drag to paint, not to scroll").check();
    await cell(9).scrollIntoViewIfNeeded();
    await touch(page, await line(9, 8), await line(10, 11));
    await expectValue(input).toBe(painted);
  });

  it("a tap paints, and a resize keeps the strokes made since the last one", async () => {
    const { input, cell, field } = await withInput("mine-hints", "1 2\n..\n", PHONE);
    await field("W").fill("3");
    await touchEvents(cell(1));
    await field("W").fill("4");
    await expectValue(input).toBe("1 4\n.#..\n");
    await tap(cell(3));
    await expectValue(input).toBe("1 4\n.#.#\n");
  });

  it("every control is 44 px high, and the picker shows whole names", async () => {
    const { page, field } = await withInput("mine-census", "1\n1\n#\n", PHONE);
    const low = await page
      .locator("button, select, a, summary, label")
      .evaluateAll((all) =>
        all
          .filter((one) => one.checkVisibility() && one.offsetHeight < 44)
          .map((one) => one.outerHTML),
      );
    expect(low).toEqual([]);
    const [room, needed] = await field("Problem").evaluate((select) => {
      const context = document.createElement("canvas").getContext("2d");
      context.font = getComputedStyle(select).font;
      const widths = [...select.options].map(({ text }) => context.measureText(text).width);
      return [select.clientWidth - 40, Math.max(...widths)];
    });
    expect(needed).toBeLessThanOrEqual(room);
  });
});
