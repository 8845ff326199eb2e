import { evaluate, matcher } from "../../format/evaluate.ts";
import { type Building, carve, joining, type TableWork } from "../../mending/index.ts";
import type { PathRule } from "./check.ts";

export function building(parts: PathRule): Building {
  return {
    table: joining(100, [...parts.from, ...parts.to, ...parts.over], (work) => mend(parts, work)),
  };
}

function mend({ from, to, over }: PathRule, work: TableWork): void {
  const [isStart, isGoal] = [from, to].map((among) => matcher(among, work.frame));
  const cells = [...Array(work.size).keys()];
  const starts = cells.filter((at) => isStart(work.get(at)));
  if (starts.length === 0) {
    const start = evaluate(from[0], work.frame);
    const at = cells.find((cell) => work.canSet(cell, start));
    if (at === undefined) return;
    work.set(at, start);
    starts.push(at);
  }
  carve(work, starts, (at) => isGoal(work.get(at)), [...over, ...from, ...to]);
}
