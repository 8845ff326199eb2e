import { cpSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../scripts/test-support.js";
import { entriesIn, writeEntry } from "../src/system/cache.ts";
import { recall, remember } from "../src/system/remembered.ts";

const named = (id, args = {}) => ({ problem: { id }, args: { problem: id, ...args } });
const inFolder = (path) => ({ problem: {}, args: { problem: path }, folder: {} });
const store = () => join(process.env.XDG_STATE_HOME, "gridsmith/counterexamples-1");

it("opens a store of version 1, which is never edited", () => {
  cpSync(join(import.meta.dirname, "stored/state"), process.env.XDG_STATE_HOME, {
    recursive: true,
  });
  expect(recall(named("mine-strip"))).toEqual(["1\n7\n"]);
});

it("keeps each problem's apart, however its folder is spelt, and the newest first", () => {
  const [one, other] = [folderWith(), folderWith()];
  for (const input of ["a", "b"]) remember(inFolder(one), input);
  for (const { path } of entriesIn(store())) utimesSync(path, 1, 1);
  remember(inFolder(one), "a");
  expect([recall(inFolder(`${one}/.`)), recall(inFolder(other))]).toEqual([["a", "b"], []]);
  expect(readdirSync(one)).toEqual([]);
});

it("passes over a damaged entry, and does nothing with --no-remember", () => {
  remember(named("p"), "a");
  writeFileSync(entriesIn(store())[0].path, '{"version":1,"inp');
  remember(named("p"), "b");
  const off = named("p", { noRemember: true });
  expect([remember(off, "c"), recall(off), recall(named("p"))]).toEqual([false, [], ["b"]]);
});

it("keeps nothing for a format that has no path, as one from a pipe", () => {
  const piped = { problem: {}, args: { problem: join(folderWith(), "pipe:[1]") } };
  expect([remember(piped, "a"), recall(piped)]).toEqual([false, []]);
});

it.each([
  { entries: 2, bytes: 99 },
  { entries: 99, bytes: 9 },
])("drops the oldest past %j", (bounds) => {
  const folder = folderWith({ a: "1234", b: "1234" });
  utimesSync(join(folder, "a"), 2, 2);
  utimesSync(join(folder, "b"), 1, 1);
  writeEntry(folder, "c", "1234", bounds);
  expect(readdirSync(folder).sort()).toEqual(["a", "c"]);
});
