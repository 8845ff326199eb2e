// The checking halves of all the kinds, which is all that reading a format or an input loads.

import type { Claim, ComparisonSign, Fact, Frame, Predicate, Rule } from "../format/index.ts";
import { regionIn } from "../format/index.ts";
import type { Arguments } from "../syntax/arguments.ts";
import type { Side } from "../syntax/sides.ts";
import { compare } from "./compare/check.ts";
import {
  type Chains,
  type Check,
  type Knowledge,
  type PlacedClaim,
  perRule,
  type Route,
  type RuleKind,
  type RunningCheck,
} from "./kind.ts";
import * as listed from "./kinds.ts";
import { valueByValue } from "./value-by-value.ts";

export { comparing } from "./compare/check.ts";
export type { Knowledge };

let kinds: readonly RuleKind<unknown>[];
let byName: Record<string, RuleKind<unknown>>;

/** The names of the rules that are written as one call. */
export let CALLS: readonly string[];

/** For the web page, whose build starts with comparisons alone and fetches the other kinds later. */
export function useKinds(list: Record<string, RuleKind<unknown>>): void {
  // Comparisons are asked last, as they take or refuse any two values.
  kinds = Object.values(list).sort((a, b) => Number(a === compare) - Number(b === compare));
  byName = Object.fromEntries(kinds.map((kind) => [kind.name, kind]));
  CALLS = [...new Set(kinds.flatMap(({ call }) => call?.name ?? []))];
}

useKinds(listed);

/** Needs one of `CALLS`. */
export function claimsOfCall(name: string, args: Arguments): Claim[] {
  const calls = kinds.flatMap(({ call }) => (call?.name === name ? call : []));
  const call = calls.find(({ takes }) => takes?.(args)) ?? calls.find(({ takes }) => !takes);
  return (call ?? calls[0]).parse(args);
}

export function claimsOfChains(chains: Chains): PlacedClaim[] {
  return kinds.find(({ joining }) => joining)?.joining?.(chains) ?? chains.chain();
}

export function claimsBetween(a: Side, sign: ComparisonSign, b: Side): Claim[] | undefined {
  for (const { between } of kinds) {
    const claims = between?.(a, sign, b);
    if (claims) return claims;
  }
  return undefined;
}

/** One rule's checks. They are for one turn and one value of its indices, and may throw `NoValue`. */
export interface Checking {
  readonly check: Check;
  /** Spends nothing on saying why not. Present if the rule is about single values alone. */
  readonly test?: Predicate;
  readonly running?: () => RunningCheck;
  readonly facts?: (known: Knowledge) => Fact[];
  readonly comparisons: () => Fact[] | undefined;
  readonly route?: (frame: Frame) => Route;
}

export const checkingOf: (rule: Rule) => Checking = perRule((kind, parts, { operands }) => {
  const { test, check, running, facts, comparisons, route } = byName[kind];
  const holds = test?.(parts, operands);
  return {
    check: check?.(parts) ?? (holds ? valueByValue(operands, holds) : () => undefined),
    test: regionIn(operands) ? undefined : holds,
    running: running && (() => running(parts)),
    facts: facts && ((known) => facts(parts, known)),
    comparisons: () => comparisons?.(parts),
    route: route && ((frame) => route(parts, frame)),
  };
});
