import { type EdgesWithWay, wayKind } from "../edges/ways.ts";
import type { RuleKind } from "../kind.ts";

/** `joined(1, n, u, v)`: with the edges taken either way, there is a way from 1 to n. */
export const joined: RuleKind<EdgesWithWay> = wayKind("joined", false);
