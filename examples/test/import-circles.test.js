import { expect, it } from "vitest";
import { importCircles } from "../../scripts/import-circles.js";

const circlesIn = (text) => importCircles(text.split(" ").map((pair) => pair.split(">")));

it.each([
  ["two folders, through different files", "a/1>b/1 b/2>a/2", 1],
  ["three folders", "a/1>b/1 b/1>c/1 c/1>a/2", 1],
  ["a folder and a file beside it", "top>a/1 a/2>top", 1],
  ["folders inside a folder", "a/b/1>a/c/1 a/c/2>a/b/2", 1],
  ["a file above a folder and another below it", "entry>a/1 a/1>words", 0],
  ["files alone", "a/1>a/2 a/2>a/1", 0],
])("counts the circles of %s", (_, imports, count) => {
  expect(circlesIn(imports)).toHaveLength(count);
});
