// Which names have a list, and which rules on one can be built.
import { variablesIn } from "../format/expression.ts";
import type { Origin, Rule, Variable } from "../format/index.ts";
import { listOf } from "../format/index.ts";
import { termsIn } from "../format/rule.ts";
import { repeatOf, repeatsAround } from "../format/turns.ts";
import { mistake } from "../syntax/tokens.ts";

/** What a single value stands for where a rule takes it as an array: its list, or else itself. */
export function asList(variable: Variable, origin: Origin, variables: Variable[]): Variable {
  const { name, scope, implicit, printed } = variable;
  const { length } = repeatsAround([variable]);
  if (length === 0 || implicit === "turn") return variable;
  if (length > 1 || !(scope[0].count || printed))
    mistake(
      origin,
      `the repeat around ${name} is inside another block, so its turns are not one list; sum(${name}) adds up the whole input`,
    );
  return listOf(variable, variables);
}

export function requireBuildable(rule: Rule, list: Variable): void {
  const { name } = list;
  if (rule.spans || rule.asInAnswer)
    mistake(rule.origin, `${rule.text} cannot take the turns of ${name} as a list`);
  if (rule.variables.some(({ printed }) => printed)) return;
  const { slot, scope } = list.turnsOf as Variable;
  const places = termsIn(rule).flatMap((term) =>
    term.kind === "cell" && term.variable === list ? variablesIn(term.col) : [],
  );
  for (const other of rule.variables) {
    if (other.scope[0] === scope[0]) {
      if (other.implicit === "turn" || places.includes(other))
        mistake(
          rule.origin,
          `${other.name} changes with the turns of ${name}; go through them with for, as in for j: ${name}[j] != ${name}[j + 1]`,
        );
    } else if (repeatOf(other) && other.slot < slot)
      mistake(
        rule.origin,
        `${other.name} is read in a repeat above that of ${name}, and no input can be built so; state this after "// unstated:"`,
      );
  }
}
