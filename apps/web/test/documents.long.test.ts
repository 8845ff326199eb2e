import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import {
  expectText,
  expectValue,
  inBrowser,
  it,
  linkTo,
  linkWith,
  openPage,
  paste,
  soon,
  withInput,
} from "./browser.ts";
import { controlsOf, openTab, statementOf, storedKeys } from "./documents.ts";

const [LAMPS, WELLS] = [statementOf("Lamps", "L"), statementOf("Wells", "O")];

async function withLamps() {
  const view = controlsOf((await openPage()).page);
  await view.button("Paste your own").click();
  await view.field("Statement").fill(LAMPS);
  await view.field("Input board").waitFor();
  await view.tab("Find my bug");
  await view.field("Solution").fill("print(1)");
  await view.field("Reference").fill("print(2)");
  return view;
}

async function expectLamps({ show, tab, code, field }) {
  await show("Lamps");
  await tab("Find my bug");
  await soon(() => code("Solution")).toBe("print(1)");
  await soon(() => code("Reference")).toBe("print(2)");
  await tab("Statement and format");
  await expectValue(field("Statement")).toBe(LAMPS);
}

inBrowser("problems of your own", () => {
  it("are a list, in which each keeps its own, and can be renamed and deleted", async () => {
    const view = await withLamps();
    const { page, button, field, input, tab, code, listed, show } = view;
    await button("New problem").click();
    await expectValue(field("Statement")).toBe("");
    await expectValue(input).toBe("");
    await field("Statement").fill(WELLS);
    await field("Input board").waitFor();
    await tab("Find my bug");
    await soon(() => code("Reference")).toBe("Paste a right one, however slow");
    await field("Solution").fill("print(3)");
    await page.reload();
    await button("Undo").click({ force: true });
    await button("Random").click();
    await expectLamps(view);

    page.once("dialog", (dialog) => dialog.accept("<b>A</b>"));
    await show("Wells");
    await button("Rename").click();
    await soon(() => listed(/Lamps|Wells|<b>/)).toEqual(["Lamps", "<b>A</b>"]);
    await button("Delete").click();
    await soon(() => listed(/Lamps|Wells|<b>/)).toEqual(["Lamps"]);
    await button("Bring it back").click();
    await soon(() => code("Solution")).toBe("print(3)");
    await button("Delete").click();
    await soon(async () => (await storedKeys(page)).map((key) => key[3])).toEqual(["Lamps"]);
  });

  it("are not replaced by pasting another over them, unless the user says so", async () => {
    const view = await withLamps();
    const { page, button, field, tab, code, listed } = view;
    await tab("Statement and format");
    await field("Statement").fill("");
    await field("Statement").fill(WELLS);
    await soon(() => listed(/Lamps|Wells/)).toEqual(["Lamps", "Wells"]);
    await tab("Find my bug");
    await soon(() => code("Reference")).toBe("Paste a right one, however slow");
    await expectLamps(view);

    await field("Statement").fill(LAMPS.replace("20", "30"));
    await soon(() => code("Format")).toContain("<= 30");
    await field("Statement").fill(WELLS);
    await page.getByText("has opened as a new problem").waitFor();
    await button("It is the same problem").click();
    await soon(() => listed(/Lamps|Wells/)).toEqual(["Wells", "Wells (2)"]);
    await tab("Find my bug");
    await soon(() => code("Reference")).toBe("print(2)");
  });

  it("lose nothing to Back and Forward", async () => {
    const { page, field, tab, code } = await withLamps();
    const format = "n\n1 <= n <= 5\n";
    await tab("Statement and format");
    await paste(field("Format"), format);
    await page.goBack();
    await expectValue(field("Problem")).toBe("mine-census");
    await page.goForward();
    await expectValue(field("Statement")).toBe(LAMPS);
    await soon(() => code("Format")).toBe(format);
  });
});

inBrowser("a link", () => {
  it("opens beside your own problem, and only once", async () => {
    const view = await withLamps();
    const link = linkWith("own", { format: "// Sums\nn\n1 <= n <= 9\n", input: "7\n" });
    for (const _ of ["first", "again"]) {
      const friend = await openTab(view.page, link);
      await expectValue(friend.input).toBe("7\n");
      await soon(() => view.listed(/Lamps|Sums/)).toEqual(["Lamps", "Sums"]);
      await friend.page.close();
    }
    await view.page.reload();
    await soon(() => view.listed(/Lamps|Sums/)).toEqual(["Lamps", "Sums"]);
    await expectLamps(view);
  });

  it("opens beside your work on a catalogue problem", async () => {
    const { page, input, cell } = await withInput("mine-hints", "1 2\n..\n");
    await cell(1).click();
    await page.goto(new URL(linkTo("mine-hints", "1 1\n#\n"), page.url()).href);
    await expectValue(input).toBe("1 1\n#\n");
    await expectText(page.getByRole("heading", { level: 1 })).toContain("from a link");
    await page.goBack();
    await expectValue(input).toBe("1 2\n.#\n");
  });
});

/** As a tab that the browser has put to sleep. */
function hearNothing() {
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
  for (const type of ["focus", "visibilitychange"])
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}

inBrowser("two tabs", () => {
  it("follow each other's work, undo and all", async () => {
    const { page, input, cell, button } = await withInput("mine-hints", "1 3\n...\n");
    const other = await openTab(page);
    await other.cell(0).click();
    await expectValue(input).toBe("1 3\n#..\n");
    await other.page.close();
    await cell(2).click();
    await page.reload();
    await expectValue(input).toBe("1 3\n#.#\n");
    await button("Undo").click();
    await button("Undo").click();
    await expectValue(input).toBe("1 3\n...\n");
    await soon(async () => (await storedKeys(page)).length).toBe(1);
  });

  it("keep both versions, if one has not heard of the other's", async () => {
    const { page, input, cell } = await withInput("mine-hints", "1 3\n...\n", {
      prepare: (page) => page.addInitScript(hearNothing),
    });
    const other = await openTab(page);
    await other.cell(0).click();
    await other.page.reload();
    await expectValue(other.input).toBe("1 3\n#..\n");
    await other.page.close();
    await cell(2).click();
    await page.getByText("Both versions are in the list").waitFor();
    await page.reload();
    await expectValue(input).toBe("1 3\n..#\n");
    const { listed, show } = controlsOf(page);
    await show((await listed(/other version/))[0]);
    await expectValue(input).toBe("1 3\n#..\n");
  });
});

inBrowser("a full store", () => {
  it("is owned up to, loses nothing that it held, and takes the work once it can", async () => {
    const { page, input, cell } = await withInput("mine-hints", "1 3\n...\n");
    await soon(async () => (await storedKeys(page)).length).toBe(1);
    const before = await storedKeys(page);
    await page.evaluate(() => {
      const { commit, abort } = IDBTransaction.prototype;
      IDBTransaction.prototype.commit = abort;
      window.makeRoom = () => Object.assign(IDBTransaction.prototype, { commit }) && undefined;
    });
    await cell(0).click();
    await expectText(page.getByRole("alert")).toContain("lost if you reload");
    expect(await storedKeys(page)).toEqual(before);
    const leaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    expect(await page.evaluate(leaving)).toBe(true);

    await page.evaluate(() => makeRoom());
    await cell(2).click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await page.reload();
    await expectValue(input).toBe("1 3\n#.#\n");
    expect(await storedKeys(page)).toHaveLength(1);
  });
});

// All that the browser held after some work in the first release. It is never edited. JSON has
// no `undefined` and no files, so those are spelt with a "$".
const VERSION_1 = JSON.stringify(
  JSON.parse(readFileSync(new URL("saved-work-1.json", import.meta.url), "utf8"), (_, value) =>
    value?.$file
      ? { ...value, text: String(gunzipSync(Buffer.from(value.gzipped, "base64"))) }
      : value,
  ),
);

function storeAsVersion1(json) {
  const revive = (value) => {
    if (value === "$undefined") return undefined;
    if (value.$file) return new File([value.text], value.$file);
    if (typeof value === "object") for (const key in value) value[key] = revive(value[key]);
    return value;
  };
  const saved = revive(JSON.parse(json));
  Object.assign(localStorage, saved.localStorage);
  return new Promise((resolve) => {
    const opening = indexedDB.open("gridsmith");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("documents");
      for (const [key, value] of Object.entries(saved.records)) store.put(value, key);
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

inBrowser("work saved by version 1", () => {
  it("opens whole", async () => {
    const { page, choose } = await openPage("/notation.html");
    const { input, field, button, tab, code, show } = controlsOf(page);
    const { records } = JSON.parse(VERSION_1);
    await page.evaluate(storeAsVersion1, VERSION_1);
    await page.goto(new URL("/", page.url()).href);
    await button("Light theme").waitFor();
    await page.reload();

    await soon(() => code("Solution")).toBe("print(1)");
    await soon(() => code("Reference")).toBe("print(2)");
    await expectValue(input).toBe("1 2\nPP\n");
    await tab("Statement and format");
    await expectValue(field("Statement")).toBe(records["v1/own/statement"]);
    await soon(() => code("Format")).toBe(records["v1/own/format"]);
    await expectValue(field("Sample 1 output")).toBe("1\n");
    await button("Undo").click();
    await expectValue(input).toBe("1 2\nP.\n");
    expect(await button("Undo").getAttribute("aria-disabled")).toBe("true");

    // Start afresh had left this one in the undo history.
    const [lamps] = records["v1/own/past"];
    await show("Lamps");
    await expectValue(input).toBe(lamps.text);
    await soon(() => code("Solution")).toBe("Paste the program that fails");
    await tab("Statement and format");
    await expectValue(field("Statement")).toBe(lamps.statement);

    await choose("mine-hints");
    await expectValue(input).toBe("1 3\n#..\n");
    await expectValue(field("Your output")).toBe("#1 \n");
    expect(await page.getByLabel(/Strict/).isChecked()).toBe(true);
    await button("Redo").click();
    await expectValue(input).toBe("1 3\n#.#\n");
    await tab("Find my bug");
    await soon(() => code("Solution")).toBe("console.log('hints');");

    await choose("mine-strip");
    await expectValue(field("k")).toBe("8");
    await expectText(field("Your attempt")).toBe(".*..........");
    await choose("target-practice");
    await expectText(page.getByRole("status")).toBe("Solved 3,000 cases.");
    expect((await storedKeys(page)).filter((key) => typeof key === "string")).toEqual([]);
  });
});
