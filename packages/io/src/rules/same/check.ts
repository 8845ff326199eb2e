import { type Expr, show, variablesIn } from "../../format/index.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** `same(x)`, `same(total(B))`. One output cannot break it: whoever has both compares them. */
export const same: RuleKind<Expr> = {
  name: "same",
  call: {
    name: "same",
    parse(args) {
      const expr = args.value();
      if (!variablesIn(expr).some(({ printed }) => printed))
        args.fail("same(...) takes a name from the output block");
      return [claimOf(same, expr)];
    },
  },
  describe: (expr) => ({
    text: `same(${show(expr)})`,
    operands: [expr],
    asInAnswer: expr,
    refusesFor: "same(...) takes no for; a table's bare name means every element",
  }),
};
