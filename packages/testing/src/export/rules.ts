import { type Block, type Expr, type Rule, regionIn, repeatOf, variablesIn } from "@gridsmith/io";
import type { RuleWriter } from "@gridsmith/io/rules";
import { ELEMENT } from "./expressions.ts";
import { type Code, call, identifier, literal } from "./language.ts";
import type { ValidatorProgram } from "./program.ts";

/** The tools with which a rule's folder puts that rule into the program. */
export function writerFor(rule: Rule, program: ValidatorProgram): RuleWriter {
  const { language, expressions } = program;
  for (const { variable, from, to } of rule.indices) expressions.bound(variable, [from, to]);
  const requirement = (condition: string): Code => [
    language.statement(call("require", condition, literal(rule.text))),
  ];
  const forEachCell = (exprs: readonly Expr[], code: Code) => {
    const region = regionIn(exprs);
    return region ? language.eachCell(ELEMENT, expressions.region(region), code) : code;
  };
  return {
    name: identifier,
    value: (expr) => expressions.write(expr),
    region: (region) => expressions.region(region),
    values: (variable, among) => expressions.values(variable, among),
    symbols: language.symbols,
    list: language.list,
    compared: (left, sign, right) => `${left} ${sign === "=" ? "==" : sign} ${right}`,
    not: language.not,
    anyOf: (conditions) => conditions.join(` ${language.or} `),

    memory(variable, type, over) {
      const name = program.freshName(type.toLowerCase());
      const opening = variable.shared ? "start" : program.format.body;
      program.add(over ? opening : (repeatOf(variable) as Block), [
        language.declare(name, call(type)),
      ]);
      return name;
    },

    total(term) {
      const name = program.freshName("sum");
      program.add("start", [language.declare(name, "0", "Int")]);
      program.whenRead(variablesIn(term), forEachCell([term], [expressions.addTo(name, term)]));
      return name;
    },

    require(condition, exprs = [], names = rule.variables) {
      const once = forEachCell(exprs, requirement(condition));
      const code = rule.indices.reduceRight(
        (body, { variable, from, to }) =>
          language.eachNumber(
            identifier(variable),
            expressions.write(from),
            expressions.write(to),
            body,
          ),
        rule.indices.length > 0 ? language.whereCellsExist(once) : once,
      );
      program.whenRead(names, code);
    },

    requireAfterTurns(step, condition) {
      const repeat = repeatOf(rule.variables[rule.variables.length - 1]) as Block;
      program.whenRead(rule.variables, [language.statement(step)]);
      program.addAfter(repeat, program.guarded(requirement(condition)));
    },

    requireAtEnd(condition, variables) {
      if (variables.length === 0)
        return program.add("end", program.guarded(requirement(condition)));
      const [list, names] = [program.freshName("bounds"), variables.map(identifier)];
      program.add("start", [language.declareList(list, variables)]);
      program.whenRead(variables, [language.append(list, names)]);
      program.add("end", language.eachEntry(names, list, requirement(condition)));
    },
  };
}
