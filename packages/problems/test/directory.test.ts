import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { directory } from "../src/directory.ts";
import { catalogue } from "../src/index.ts";

it("loads the very problems of the catalogue", async () => {
  expect(await Promise.all(directory.map(({ load }) => load()))).toEqual(catalogue);
});

it("lists every problem's folder", () => {
  const folders = readdirSync(new URL("../src/problems", import.meta.url));
  expect(directory.map(({ id }) => id).sort()).toEqual(folders.sort());
});
