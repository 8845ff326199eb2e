import type { Claim, Origin } from "../../format/index.ts";
import { requireOneTable } from "../../syntax/sides.ts";
import { mistake, type Token } from "../../syntax/tokens.ts";
import { type Chains, type PlacedClaim, partsOf } from "../kind.ts";
import { oneOf } from "../one-of/check.ts";
import type { Clause } from "./clause.ts";

const MOST_CLAUSES = 1000;

/**
 * Reads `if A then B`, or a bare B. As a chain is one rule for each of its signs, so
 * `1 <= a <= n or a = -1` is two clauses: `1 <= a or a = -1`, and `a <= n or a = -1`.
 */
export function parseClauses(chains: Chains): { clause: Clause; origin: Origin }[] {
  const { cursor } = chains;
  const start = cursor.peek().origin;
  let conditions: PlacedClaim[][] = [[]];
  if (startsWithIf(chains)) {
    cursor.next();
    conditions = alternatives(chains);
    cursor.expect("then", "write if t = 1 then x < y");
  }
  const demands = alternatives(chains);
  if (cursor.sees("else"))
    cursor.unexpected("the end of the line", "write the other case as an if of its own");
  if (demands.reduce((count, { length }) => count * length, conditions.length) > MOST_CLAUSES)
    mistake(start, `this makes over ${MOST_CLAUSES} rules; split it`);
  const choices = demands.reduce<PlacedClaim[][]>(
    (sofar, demand) => sofar.flatMap((chosen) => demand.map((one) => [...chosen, one])),
    [[]],
  );
  return conditions.flatMap((given) =>
    choices.map((options) => {
      const all = [...given, ...options];
      if (all.length > 1) requireJoinable(all);
      return { clause: { given: bare(given), options: bare(options) }, origin: options[0].origin };
    }),
  );
}

const bare = (placed: readonly PlacedClaim[]): Claim[] => placed.map(({ claim }) => claim);

/** Chains joined by `and`, between the words `or`. */
function alternatives({ cursor, chain }: Chains): PlacedClaim[][] {
  const found: PlacedClaim[][] = [];
  do {
    const together = chain();
    while (cursor.take("and")) together.push(...chain());
    found.push(together);
  } while (cursor.take("or"));
  return found;
}

/** `if` may also be a name. It is none where `then` follows a value, as no name can stand there. */
function startsWithIf({ cursor, isName }: Chains): boolean {
  const endsValue = ({ kind, text }: Token) => kind !== "sign" || text === ")" || text === "]";
  const rest = cursor.tokens.slice(cursor.at + 1);
  const hasThen = () => rest.some((token, at) => endsValue(token) && cursor.sees("then", at + 2));
  return cursor.sees("if") && (!isName("if") || hasThen());
}

function requireJoinable(all: readonly PlacedClaim[]): void {
  const sum = all.find(({ claim }) => claim.spans);
  if (sum) mistake(sum.origin, "sum(...) is over the whole input, and takes no if and no or");
  const whole = all.find(({ claim }) => !claim.sides && !partsOf(oneOf, claim));
  if (whole)
    mistake(whole.origin, `${whole.claim.text} is about whole tables, and takes no if and no or`);
  requireOneTable(
    all.flatMap(({ claim }) => claim.operands),
    all[all.length - 1].origin,
  );
}
