// For each map of water (.) and land (#), print how many islands it has, and how many cells of
// water lie next to land.
import { readFileSync } from "node:fs";
import { countRegions, dilate } from "gridsmith/engine";
import { loadFormat, readCases } from "gridsmith/io";

const format = await loadFormat(`
t
cases t
  n m
  land[n][m] of ".#"
1 <= t <= 100
1 <= n, m <= 1000`);

for (const { land } of readCases(format, readFileSync(0))) {
  const islands = countRegions(land, 4);
  const coast = dilate(land).count() - land.count();
  console.log(`${islands} ${coast}`);
}
