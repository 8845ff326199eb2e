import type { Observed } from "../layout/match.ts";
import type { Scope } from "../rules/scope.ts";

/** Readings of one rule, the likeliest first. The first that every sample obeys is taken. */
export type Readings = readonly string[];

/** What a promise that was not understood may mean, going by a few of its words. */
export interface Hunch<About = Scope> {
  readonly cue: RegExp;
  rules(
    about: About,
    promise: string,
    context: { scope: Scope; seen: Observed },
  ): readonly Readings[];
}

/** Has each rule tried on its own, and not as an alternative to the one before. */
export const apart = (rules: readonly string[]): Readings[] => rules.map((rule) => [rule]);
