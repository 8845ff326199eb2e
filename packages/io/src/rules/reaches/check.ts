import { type EdgesWithWay, wayKind } from "../edges/ways.ts";
import type { RuleKind } from "../kind.ts";

/** `reaches(1, n, u, v)`: with each edge leading from u to v, there is a way from 1 to n. */
export const reaches: RuleKind<EdgesWithWay> = wayKind("reaches", true);
