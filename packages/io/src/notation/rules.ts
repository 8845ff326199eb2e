import type { Claim, Expr, Index, Origin, Rule, Span, Variable } from "../format/index.ts";
import { constant, makeRule, show, sidesOf, termsOf, variablesIn } from "../format/index.ts";
import { CALLS, claimsOfCall, claimsOfChains } from "../rules/checking.ts";
import { Arguments } from "../syntax/arguments.ts";
import { ExpressionParser, type Names } from "../syntax/expressions.ts";
import { Cursor, mistake, type Token } from "../syntax/tokens.ts";
import { isComparison, parseChain } from "./comparisons.ts";
import { asList, requireBuildable } from "./lists.ts";

const startsFor = (tokens: readonly Token[]) =>
  tokens[0].text === "for" && tokens.some(({ kind, text }) => kind === "sign" && text === ":");

/** A line is a rule if it compares, or is a call. */
export function isRule(tokens: readonly Token[]): boolean {
  const [first, second] = tokens;
  const opensBlock = first.text === "repeat" || first.text === "cases";
  const isCall =
    first.kind === "name" && second.kind === "sign" && second.text === "(" && !opensBlock;
  return isCall || startsFor(tokens) || tokens.some(isComparison);
}

/** The rules on one line. The indices of a `for`, and the slots of lists, are added to `variables`. */
export function parseRules(tokens: readonly Token[], variables: Variable[]): Rule[] {
  const cursor = new Cursor(tokens);
  const known = new Map(
    variables.flatMap((variable) =>
      variable.implicit === "index" || (variable.implicit === "branch" && !variable.symbols)
        ? []
        : [[variable.name, variable] as const],
    ),
  );
  const names: Names = {
    find: (name) => known.get(name),
    all: () => [...known.keys()],
    asList: (variable, origin) => asList(variable, origin, variables),
  };
  const parser = new ExpressionParser(cursor, names, CALLS);
  const declared = startsFor(tokens) ? parseIndices(parser, known, variables) : [];
  const claims =
    parseCall(parser) ??
    claimsOfChains({ cursor, chain: () => parseChain(parser), isName: (word) => known.has(word) });
  cursor.expectEnd(
    cursor.peek().kind === "name"
      ? "write a product with *, and each rule on a line of its own"
      : undefined,
  );

  const operands = claims.flatMap(({ claim }) => claim.operands);
  const indices = declared.map(({ variable, ends }): Index => {
    const [from, to] = ends ?? [constant(1), sideIndexedBy(variable, operands)];
    return { variable, from, to };
  });
  const written = declared.map(
    ({ variable, ends }) => variable.name + (ends ? ` in ${show(ends[0])}..${show(ends[1])}` : ""),
  );
  const prefix = indices.length > 0 ? `for ${written.join(", ")}: ` : "";
  return claims.map(({ claim, origin }) => {
    if (prefix && claim.refusesFor) mistake(origin, claim.refusesFor);
    const rule = makeRule({ ...claim, text: prefix + claim.text }, origin, indices);
    for (const name of rule.variables) if (name.turnsOf) requireBuildable(rule, name);
    return rule;
  });
}

function parseCall(parser: ExpressionParser): { claim: Claim; origin: Origin }[] | undefined {
  const { cursor } = parser;
  const { text, origin, kind } = cursor.peek();
  if (kind !== "name" || !cursor.sees("(", 1) || !CALLS.includes(text)) return undefined;
  cursor.at += 2;
  const claims = claimsOfCall(text, new Arguments(parser, origin));
  cursor.expect(")");
  return claims.map((claim) => ({ claim, origin }));
}

const MOST_INDICES = 3;

function parseIndices(
  parser: ExpressionParser,
  known: Map<string, Variable>,
  variables: Variable[],
) {
  const { cursor } = parser;
  const declared: { variable: Variable; ends?: readonly [Expr, Expr] }[] = [];
  cursor.next();
  do {
    if (cursor.peek().kind !== "name")
      cursor.unexpected("a name for the index", "write for i, j: and then the rule");
    const { text: name, origin } = cursor.next();
    if (known.has(name)) mistake(origin, `${name} is taken; give the index another name`);
    if (declared.length === MOST_INDICES)
      mistake(origin, `a for may have at most ${MOST_INDICES} indices`);
    let ends: [Expr, Expr] | undefined;
    if (cursor.take("in")) {
      const from = parser.single();
      cursor.expect("..", "write a range as 1..n");
      ends = [from, parser.single()];
    }
    const variable: Variable = {
      name,
      slot: variables.length,
      shape: [],
      scope: [],
      implicit: "index",
      origin,
    };
    variables.push(variable);
    known.set(name, variable);
    declared.push({ variable, ends });
  } while (cursor.take(","));
  cursor.expect(":");
  return declared;
}

/** The side of the first table that an index picks a row or a column of. */
function sideIndexedBy(index: Variable, operands: readonly Expr[]): Expr {
  for (const term of operands.flatMap(termsOf)) {
    let [variable, spans]: [Variable | undefined, readonly Span[]] = [undefined, []];
    if (term.kind === "cell")
      [variable, spans] = [
        term.variable,
        [
          [term.row, term.row],
          [term.col, term.col],
        ],
      ];
    else if ("region" in term && typeof term.region.part !== "string")
      [variable, spans] = [term.region.variable, term.region.part];
    const axis = spans.findIndex((span) => span !== "all" && variablesIn(...span).includes(index));
    if (variable && axis >= 0) return sidesOf(variable)[axis];
  }
  return mistake(
    index.origin,
    `${index.name} picks no cell; give it a range, as in for ${index.name} in 1..n:`,
  );
}
