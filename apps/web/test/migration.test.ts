import { expect, test } from "vitest";
import { documentsOfVersion1 } from "../src/state/migration.ts";

test("each own problem in version 1's undo history becomes a document, with its own steps", () => {
  const fields = {
    statement: "C",
    text: "c2",
    programs: "C's",
    past: [
      { text: "a1" },
      { statement: "A", text: "a2" },
      { statement: "", text: "" },
      { statement: "B", text: "b1", programs: "B's" },
      { text: "c1" },
    ],
    future: [{ text: "d2" }, { statement: "D", text: "d1" }, { text: "c3" }],
  };
  const keys = Object.keys(fields).map((field) => `v1/own/${field}`);
  const documents = documentsOfVersion1(keys, Object.values(fields));
  expect(documents.map(([, work]) => work)).toEqual([
    { ...fields, past: [{ text: "c1" }], future: [{ text: "c3" }] },
    { statement: "A", text: "a2", past: [{ text: "a1" }], future: [] },
    { statement: "B", text: "b1", programs: "B's", past: [], future: [] },
    { statement: "D", text: "d1", past: [], future: [{ text: "d2" }] },
  ]);
  expect(new Set(documents.map(([id]) => id)).size).toBe(4);
});
