import type { Expr, Rule } from "../../format/index.ts";
import { type Building, mendByTerms } from "../../mending/index.ts";
import { testOf } from "./check.ts";

export function building(_: Expr, rule: Rule): Building {
  return {
    table: mendByTerms(30, rule, testOf),
  };
}
