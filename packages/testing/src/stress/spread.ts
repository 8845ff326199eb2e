import { clamp, grouped, quoted } from "@gridsmith/io";
import type { Text } from "../judge/index.ts";
import { answersIn } from "./answer-kind.ts";

/** How the answers to the compared cases fall. A pass on nothing but "No" says little. */
export interface Spread {
  readonly cases: number;
  /** The commonest first lines, with the cases that have each. */
  readonly common: readonly { readonly answer: string; readonly cases: number }[];
  /** The least and the greatest of the first lines that are one whole number. */
  readonly range?: readonly [least: string, greatest: string];
}

const MOST_READ = 20_000;
const MOST_KEPT = 1000;
const MOST_SHOWN = 3;
const LONGEST = 40;
const RARE = 0.05;

export class SpreadCounter {
  private cases = 0;
  private readonly counts = new Map<string, number>();
  private range?: [bigint, bigint];

  add(output: Text, cases: number): void {
    if (cases === 0) return;
    for (const answer of answersIn(output.slice(0, MOST_READ), cases) ?? []) {
      const line = answer.split("\n", 1)[0].trim();
      this.cases++;
      if (line.length > LONGEST) continue;
      const count = this.counts.get(line);
      if (count || this.counts.size < MOST_KEPT) this.counts.set(line, (count ?? 0) + 1);
      if (!/^(0|-?[1-9]\d*)$/.test(line)) continue;
      const value = BigInt(line);
      const [least, greatest] = this.range ?? [value, value];
      this.range = [value < least ? value : least, value > greatest ? value : greatest];
    }
  }

  report(): Spread | undefined {
    const { cases, counts, range } = this;
    if (cases === 0) return undefined;
    const common = [...counts]
      .sort(([, one], [, other]) => other - one)
      .filter(([, count]) => counts.size <= MOST_SHOWN || count >= RARE * cases)
      .slice(0, MOST_SHOWN)
      .map(([answer, count]) => ({ answer, cases: count }));
    return { cases, common, range: range && [String(range[0]), String(range[1])] };
  }
}

export function spreadSentence({ cases, common, range }: Spread): string | undefined {
  const percent = (part: number) =>
    part === cases ? 100 : clamp(Math.round((100 * part) / cases), { min: 1, max: 99 });
  const parts = common.map((each) => `${quoted(each.answer)} in ${percent(each.cases)}%`);
  const hasOthers = common.reduce((sum, each) => sum + each.cases, 0) < cases;
  if (range && hasOthers)
    parts.push(`numbers from ${range.map((end) => grouped(BigInt(end))).join(" to ")}`);
  return parts.length > 0 ? `The answers, by their first line: ${parts.join(", ")}.` : undefined;
}
