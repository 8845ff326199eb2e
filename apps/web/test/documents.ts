import { inflateSync } from "node:zlib";
import { codeIn, fieldOf } from "./browser.ts";

/** What the tests of kept work need, for the first tab or any other. */
export function controlsOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name) => fieldOf(page, name);
  return {
    page,
    button,
    field,
    input: field("Input text"),
    tab: (name) => page.getByRole("tab", { name }).click(),
    cell: (index) => field("Input board").locator("[role=gridcell]").nth(index),
    code: (name) => codeIn(field(name)),
    listed: (pattern) => field("Problem").locator("option", { hasText: pattern }).allTextContents(),
    async show(label) {
      await field("Problem").selectOption({ label });
      await page.getByRole("heading", { level: 1, name: label, exact: true }).waitFor();
    },
    /** The link that a button copies. Only Chromium lets a test read the clipboard itself. */
    async copied(name) {
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
        window.copied = "";
      });
      await button(name).click();
      return (await page.waitForFunction(() => window.copied)).jsonValue();
    },
  };
}

/** Another tab of the same browser. */
export async function openTab(page, address = "/") {
  const other = await page.context().newPage();
  await other.goto(new URL(address, page.url()).href);
  return controlsOf(other);
}

export function partsOf(link) {
  const packed = /#v2\/.+\/(.+)/.exec(link)?.[1];
  return packed && JSON.parse(inflateSync(Buffer.from(packed, "base64url")));
}

/** Every key in the page's store. */
export const storedKeys = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("gridsmith"));
    return done(database.transaction("documents").objectStore("documents").getAllKeys());
  });

export const statementOf = (title, symbol) => `${title}
${STORIES[title]}

Constraints
1 ≤ H, W ≤ 20

Input
The first line contains two integers H and W. Each of the next H lines contains W characters, each "." or "${symbol}".

Output
Print the number of ${title.toLowerCase()}.
`;

const STORIES = {
  Lamps: "A hall has H rows and W columns. Count the lamps.",
  Wells: "Some squares of a desert, H long and W wide, have a well. How many are there?",
};
