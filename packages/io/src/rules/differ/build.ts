import type { Rule } from "../../format/rule.ts";
import { type Building, mendByTerms } from "../../mending/index.ts";
import { type Differ, testOf } from "./check.ts";

export function building(parts: Differ, rule: Rule): Building {
  return {
    table: mendByTerms(50, rule, (operands) => testOf(parts, operands)),
  };
}
