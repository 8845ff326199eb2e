import { expect, it } from "vitest";

// A name may be added here. Removing one breaks somebody's program.
it.each([
  [
    "gridsmith",
    "InputError UnknownProblemError check explain exportPackage generate generateSuite inferFormat listProblems shrink solve stress test validate verify",
  ],
  [
    "gridsmith/engine",
    "BitGrid NumberGrid RectangleSums carveMaze carveSnake carveSpiral complement countByRing countMonotonePaths countRegions dilate distances fewestClicks fillGrid floodFill labelBasins labelRegions largestRectangle narrowestStrip neighbourCounts oneClickBoard reflect reveal ringOf rotate select shortestPath",
  ],
  ["gridsmith/io", "InputError loadFormat printCases printGrid readCases"],
])("%s exports what was released", async (entry, names) => {
  expect(Object.keys(await import(entry)).sort()).toEqual(names.split(" "));
});
