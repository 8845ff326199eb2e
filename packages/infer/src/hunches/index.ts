// A promise that was not understood still has telling words, and leaves a pattern in the samples. A hunch
// is a rule guessed from both. It narrows the search to inputs that are likelier to keep the promise.
import type { Observed } from "../layout/match.ts";
import type { RuleBook } from "../rules/rule-book.ts";
import { isSymbolic, type Scope } from "../rules/scope.ts";
import { GRID_HUNCHES, permutations, strikingPatterns } from "./grids.ts";
import { apart, type Hunch, type Readings } from "./hunch.ts";
import { LIST_HUNCHES } from "./lists.ts";

/** With fewer cells in the samples, a pattern may well be chance. */
const CELLS_AS_EVIDENCE = 16;
const ALL_DIFFER = /permut|rearrang|distinct|different|once|all (?:the )?(?:numbers|integers)/;
const PERMITS =
  /\b(?:may|might|can|could) (?!(?:safely )?assume|be (?:reached|assumed)|reach|go|get)|\bit is possible that\b/;

export function followHunches(
  promises: readonly string[],
  scope: Scope,
  book: RuleBook,
  seen: Observed,
): void {
  if (book.cases === 0) return;
  const tried = new Set<string>();
  function adopt(rules: readonly Readings[]): void {
    for (const readings of rules) {
      if (!tried.has(readings.join())) readings.some((text) => book.add({ text, guessed: true }));
      tried.add(readings.join());
    }
  }
  function follow<About>(hunches: readonly Hunch<About>[], about: About): void {
    for (const { cue, rules } of hunches) {
      for (const promise of promises)
        if (cue.test(promise) && !PERMITS.test(promise))
          adopt(rules(about, promise, { scope, seen }));
    }
  }

  follow(LIST_HUNCHES, scope);
  for (const grid of scope.grids) {
    const cells = seen.cells.get(grid.name) ?? 0;
    const mayPermute =
      book.bound(grid.name, "most") === undefined ||
      promises.some((promise) => ALL_DIFFER.test(promise)) ||
      (promises.length > 0 && book.mentions(new RegExp(`\\b${grid.name} <= [A-Za-z]`)));
    if (!isSymbolic(grid) && mayPermute && cells >= CELLS_AS_EVIDENCE / 2) {
      const rules = permutations(grid).find((all) => all.every((rule) => book.allows(rule)));
      adopt(apart(rules ?? []));
    }
    follow(GRID_HUNCHES, grid);
    if (promises.length > 0 && cells >= CELLS_AS_EVIDENCE) adopt(strikingPatterns(grid));
  }
}
