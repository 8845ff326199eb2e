import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { root } from "../../../scripts/test-support.js";
import {
  expectAddress,
  expectText,
  expectValue,
  inBrowser,
  it,
  linkWith,
  openPage,
  soon,
} from "./browser.ts";
import { controlsOf, partsOf } from "./documents.ts";

// As a user stored it with version 1. It is never edited.
const STORED_LINK = "/#v1/mine-strip/2/eJxzzcxLT0xKVTi8h8uIy4TLggsANi0FEQ";

inBrowser("the address", () => {
  it("opens a stored link, whole", async () => {
    const { input, field } = await openPage(STORED_LINK);
    await expectValue(input).toBe("Eingabe ü\n2\n4\n8\n");
    await expectValue(field("k")).toBe("8");
  });

  it("follows edits, and works with Back, Forward, reload and Copy link", async () => {
    const { page, input, choose, field } = await openPage();
    await input.fill("1\n1\n#\n");
    await choose("mine-strip");
    await expectAddress(page).toMatch(/^#v2\/mine-strip\/1\//);
    await input.fill("1\n7\n");
    await soon(() => partsOf(page.url())).toEqual({ input: "1\n7\n" });
    await page.goBack();
    await expectValue(input).toBe("1\n1\n#\n");
    await expectValue(field("Problem")).toBe("mine-census");
    await page.goForward();
    await expectValue(input).toBe("1\n7\n");
    await page.reload();
    await expectValue(input).toBe("1\n7\n");
    expect(await controlsOf(page).copied("Copy link")).toBe(page.url());
    await expectValue((await openPage(page.url())).input).toBe("1\n7\n");
  });

  const BAD_LINKS = [
    [STORED_LINK.slice(0, -3), "damaged"],
    [STORED_LINK.replace("/2/eJ", "/2/eK"), "damaged"],
    ["/#%E0<b>", "damaged"],
    ["/#v3/anything", "newer gridsmith"],
    [linkWith("mine-strip", { input: 5 }), "damaged"],
    [linkWith("mine-strip", { programs: { solution: { source: "" } } }), "damaged"],
    [STORED_LINK.replace("mine-strip", "sudoku"), 'no problem "sudoku"'],
    [`/#v1/mine-strip/1/${deflateSync(Buffer.alloc(1e7)).toString("base64url")}`, "too long"],
  ];

  it("says what is wrong with a bad link, over a working page", async () => {
    const { page, answer, button } = await openPage(BAD_LINKS[0][0]);
    for (const [link, message] of BAD_LINKS) {
      await page.goto(new URL(link, page.url()).href);
      await expectText(page.getByRole("alert")).toContain(message);
      await expectValue(answer).toBe("27 3\n5 1");
      await button("Dismiss").click();
    }
  });
});

inBrowser("hosting", () => {
  it("works from any folder of a plain file server, worker and all", async () => {
    const types = {
      ".html": "text/html",
      ".js": "text/javascript",
      ".css": "text/css",
      ".svg": "image/svg+xml",
    };
    const host = createServer(async ({ url }, response) => {
      const file = url.replace("/class/7b/", "") || "index.html";
      const body = url.startsWith("/class/7b/") && (await readFile(join(root, "dist/web", file)));
      response
        .writeHead(body ? 200 : 404, { "content-type": types[extname(file)] ?? "text/plain" })
        .end(body || "");
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => host.close());
    const { page, choose, input } = await openPage(
      `http://127.0.0.1:${host.address().port}/class/7b/`,
    );
    await choose("mine-strip");
    await input.fill("1\n10000000\n");
    await expectText(page.getByRole("status")).toBe("Solved 1 case.");
  });

  it("shows the API reference with no outside host", async () => {
    const { page } = await openPage();
    await page.getByRole("link", { name: "API" }).click();
    await expectText(page.locator("#reference")).toContain("The answers, in the judge's format");
  });
});
