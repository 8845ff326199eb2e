import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { explain, generate, listProblems, solve } from "../../../dist/library/gridsmith.js";
import {
  expectText,
  expectValue,
  inBrowser,
  inSight,
  it,
  needsChromium,
  openPage,
  PHONE,
  soon,
  violations,
} from "./browser.ts";

const problems = listProblems();

async function showsTheLibrarysWork(view, { id, title, source, samples: [sample] }) {
  const { page, choose, input, answer, field, tab, downloaded, drop } = view;
  await choose(id);
  await expectText(page.getByRole("heading", { level: 1 })).toBe(title);
  await expectText(page.locator(".statement")).toContain(source);
  await expectValue(answer).toBe(solve(id, sample.input).trimEnd());

  const { steps } = explain(id, sample.input);
  const sentence = page.locator(".sentence");
  await expectText(sentence).toBe(steps[0].text);
  await loaded(page);
  for (const part of [answer, sentence, ...(await page.locator(".frame").all())])
    expect(await inSight(part), id).toBe(true);
  for (const [at, { text, picture }] of steps.entries()) {
    await page.locator(".steps button").nth(at).dispatchEvent("click");
    await expectText(sentence).toBe(text);
    const shown = await field("Picture of this step").locator(".cell").allTextContents();
    expect(shown).toEqual(picture?.cells.flat().map(({ label }) => label) ?? []);
    await soon(() => page.locator(".insight .paths path").count()).toBe(
      picture?.paths?.length ?? 0,
    );
  }

  await drop(input, "random.in", generate(id, { seed: 3 }));
  await page.waitForFunction(
    (old) => document.querySelector(".input textarea")?.value !== old,
    sample.input,
  );
  expect((await downloaded("Download answer")) === solve(id, generate(id, { seed: 3 })), id).toBe(
    true,
  );
  await page.keyboard.press("Control+Z");
  await tab("Check my output");
  await field("Your output").fill(sample.output);
  await expectText(page.getByRole("status")).toContain("Accepted");
}

const loaded = (page) => soon(() => page.locator(".loading").count()).toBe(0);
const DESK = { viewport: { width: 1280, height: 800 } };

inBrowser("every problem", () => {
  for (const technique of new Set(problems.map(({ technique }) => technique))) {
    it(`shows the library's answer, steps and verdict, on the first screen: ${technique}`, async () => {
      const view = await openPage("/", DESK);
      for (const problem of problems)
        if (problem.technique === technique) await showsTheLibrarysWork(view, problem);
    });
  }

  for (const [name, options] of [
    ["light, at 1280 px", { colorScheme: "light", ...DESK }],
    ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
  ]) {
    const width = (page) => page.evaluate(() => document.documentElement.scrollWidth);

    it(`has legible colours, and fits the screen: ${name}`, async () => {
      const { page, choose, answer } = await openPage("/", options);
      await answer.waitFor();
      // This also leaves axe in the page.
      expect(await violations(page)).toEqual([]);
      for (const { id } of problems) {
        await choose(id);
        await page.locator(".steps button").last().dispatchEvent("click");
        await loaded(page);
        const found = await page.evaluate(() => axe.run(".figure", { runOnly: "color-contrast" }));
        expect(found.violations, id).toEqual([]);
        expect(await width(page), id).toBeLessThanOrEqual(options.viewport.width);
      }
    });

    it(`has tabs that pass axe and fit the screen: ${name}`, async () => {
      const { page, choose, field } = await openPage("/", options);
      await choose("labyrinth");
      for (const tab of (await page.getByRole("tab").all()).slice(1)) {
        await tab.click();
        await loaded(page);
        if (await field("Your output").count()) await field("Your output").fill("YES\n1\nL\n");
        expect(await violations(page)).toEqual([]);
        expect(await width(page)).toBeLessThanOrEqual(options.viewport.width);
      }
    });
  }
});

inBrowser("the first visit", () => {
  it("says what the page is for, and loads at most 70 KiB, gzipped", async (context) => {
    needsChromium(context, "reading responses");
    const responses = [];
    const { page, answer } = await openPage("/", {
      prepare: (page) => page.on("response", (response) => responses.push(response)),
    });
    await expectValue(answer).toBe("27 3\n5 1");
    await expectText(page.getByRole("banner")).toContain("Solve grid problems");
    await page.waitForLoadState("networkidle");
    const groups = await page
      .locator("optgroup")
      .evaluateAll((all) =>
        all.flatMap((group) => [...group.children].map(({ value }) => `${value}: ${group.label}`)),
      );
    expect(groups.sort()).toEqual(
      problems.map(({ id, technique }) => `${id}: ${technique}`).sort(),
    );
    const bodies = await Promise.all(responses.map((response) => response.body()));
    const sizes = bodies.map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(70 * 1024);
  });
});
