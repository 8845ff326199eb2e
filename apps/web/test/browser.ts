import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import {
  chromiumPath,
  launchChromium,
  launchFirefox,
  NO_CHROMIUM,
} from "../../../scripts/chromium.js";
import { startServer } from "../../../scripts/test-support.js";

/** The path of a Firefox to test in, in place of Chromium. */
export const firefox = process.env.GRIDSMITH_FIREFOX;
const available = firefox || chromiumPath;

if (!available && process.env.CI) throw new Error(NO_CHROMIUM);
if (!available) process.stderr.write(`SKIPPED the browser tests: ${NO_CHROMIUM}.\n`);

export const inBrowser = describe.runIf(available);
export const server = await startServer("--log-level=silent");
const browser = firefox ? await launchFirefox(firefox) : chromiumPath && (await launchChromium());
afterAll(() => Promise.all([browser?.close(), server.stop()]));

const PATIENCE = 10_000;

/** Firefox logs the promises that are rejected in the sandbox, though its worker hears of them. */
const FROM_THE_SANDBOX = /^uncaught exception: /;

// Any trouble in a page ends the test at once, and not at some time-out.
let fail = () => {};
export function it(name, body) {
  test(name, (context) => {
    const troubled = new Promise((_, reject) => {
      fail = reject;
    });
    return Promise.race([body(context), troubled]);
  });
}

/** Call first in a test that needs what Playwright can only do in Chromium. */
export const needsChromium = ({ skip }, what) => skip(Boolean(firefox), `${what} needs Chromium`);

/** The page, which must then log no error, break no content policy and ask no other host. */
export async function openPage(address = "/", { expected = [], prepare, ...options } = {}) {
  const url = new URL(address, server.url);
  const context = await browser.newContext({
    permissions: firefox ? [] : ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const troubles = [];
  function trouble(text) {
    if (expected.some((pattern) => pattern.test(text))) return;
    if (firefox && FROM_THE_SANDBOX.test(text)) return;
    troubles.push(text);
    fail(new Error(text));
  }
  page.setDefaultTimeout(PATIENCE);
  page.on("console", (message) => message.type() === "error" && trouble(message.text()));
  page.on("pageerror", (error) => trouble(error.stack ?? error.message));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== url.origin) trouble(request.url());
  });
  await page.addInitScript(() => {
    document.addEventListener("securitypolicyviolation", (event) =>
      console.error(event.violatedDirective),
    );
  });
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(url.href);

  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name) => fieldOf(page, name);
  return {
    page,
    button,
    field,
    input: field("Input text"),
    answer: field("Answer text"),
    async choose(id) {
      await field("Problem").selectOption(id);
      await page.locator(`main[data-problem="${id}"]`).waitFor();
    },
    /** Drops a file, given as text or as bytes. */
    async drop(target, name, content) {
      const dataTransfer = await page.evaluateHandle(
        ([name, content]) => {
          const transfer = new DataTransfer();
          const bytes = typeof content === "string" ? content : new Uint8Array(content);
          transfer.items.add(new File([bytes], name));
          return transfer;
        },
        [name, content],
      );
      await target.dispatchEvent("drop", { dataTransfer });
    },
    tab: (name) => page.getByRole("tab", { name }).click(),
    cell: (index, board = "Input board") => field(board).locator("[role=gridcell]").nth(index),
    async downloaded(name) {
      if (firefox) return offeredBy(button(name));
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    },
  };
}

export function fieldOf(page, name) {
  const locator = page.getByLabel(name, { exact: true });
  return firefox ? Object.assign(locator, { fill: (text) => paste(locator, text) }) : locator;
}

/**
 * Replaces a box's text in one edit, after its own Select All. In Firefox, Playwright would press a
 * key for each character, which is slow and which a code editor indents.
 */
export async function paste(locator, text) {
  await locator.press("ControlOrMeta+a");
  if (!firefox) return locator.page().keyboard.insertText(text);
  await locator.evaluate((box, text) => {
    if (box.isContentEditable) {
      const clipboardData = { getData: () => text };
      box.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    } else {
      box.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertText" }));
      document.execCommand(text ? "insertText" : "delete", false, text);
    }
  }, text);
}

/** What a button hands the browser to save. Playwright hears of no download from Firefox. */
function offeredBy(button) {
  return button.evaluate(
    (element) =>
      new Promise((resolve) => {
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
          URL.createObjectURL = create;
          resolve(blob.text());
          return create(blob);
        };
        element.click();
      }),
  );
}

/** A version 1 link, which is the quickest way to a problem with an input. */
export const linkTo = (problem, text) =>
  `/#v1/${problem}/1/${deflateSync(text).toString("base64url")}`;

export const linkWith = (problem, parts) =>
  linkTo(problem, JSON.stringify(parts)).replace("v1", "v2");

export async function withInput(problem, text, options) {
  const view = await openPage(linkTo(problem, text), options);
  await view.input.waitFor();
  return view;
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

export const soon = (read) => expect.poll(read, { timeout: PATIENCE, interval: 20 });
export const expectValue = (locator) => soon(() => locator.inputValue());
export const expectText = (locator) => soon(() => locator.textContent());
export const expectAddress = (page) => soon(() => new URL(page.url()).hash);

export const violations = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html}`,
  );

/** Whether all of an element can be seen, with nothing over it and nothing scrolled. */
export const inSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const middle = (left + right) / 2;
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(middle, y)),
    );
  });

/** The text of a code editor. */
export const codeIn = async (editor) =>
  (await editor.locator(".cm-line").allTextContents()).join("\n");

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger's events alone. They leave the focus where it is, as a touch may. */
export async function touchEvents(locator) {
  const { x, y } = await middleOf(locator);
  // A pointer that the browser does not know cannot be captured, so this borrows the mouse's id.
  await locator.page().mouse.move(x, y);
  const init = { pointerId: firefox ? 0 : 1, pointerType: "touch", isPrimary: true };
  for (const type of ["pointerdown", "pointerup"])
    await locator.dispatchEvent(type, { ...init, clientX: x, clientY: y });
}

/** Playwright's tap does nothing in Firefox. */
export const tap = (locator) => (firefox ? touchEvents(locator) : locator.tap());
