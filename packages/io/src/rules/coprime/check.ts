import {
  type Claim,
  type Expr,
  evaluator,
  named,
  type Predicate,
  type Region,
  show,
  termsOf,
} from "../../format/index.ts";
import type { Arguments } from "../../syntax/arguments.ts";
import { gcd, type Whole } from "../../whole.ts";
import { claimOf, type RuleKind } from "../kind.ts";
import { sequenceOf } from "../sequence.ts";
import { valueByValue } from "../value-by-value.ts";

/** The table of `coprime(A)`, whose elements are taken together. */
export function tableOf([only, another]: readonly Expr[]): Region | undefined {
  return !another && only.kind === "each" ? only.region : undefined;
}

export function testOf(operands: readonly Expr[]): Predicate {
  const values = operands.map(evaluator);
  return (frame) => values.map((value) => value(frame)).reduce(gcd, 0) === 1;
}

function parse(args: Arguments): Claim[] {
  const written = args.all(() => args.number());
  const [only, another] = written;
  const values = !another && only.kind === "name" ? [named(args.listOf(only.variable))] : written;
  if (values.length === 1 && !tableOf(values))
    args.fail("coprime takes two or more numbers, one table, or one repeated name");
  const tables = values.flatMap(termsOf).filter(({ kind }) => kind === "each");
  if (new Set(tables.map((table) => show(table))).size > 1)
    args.fail("take two tables cell by cell, as in for i: coprime(A[i], B[i])");
  return [claimOf(coprime, values)];
}

/** The numbers that share no factor with one below 2^64 are never further apart. */
const WIDEST_GAP = 100;

/** `coprime(a, b)` and `coprime(A)`: the greatest common divisor is 1. */
export const coprime: RuleKind<readonly Expr[]> = {
  name: "coprime",
  call: { name: "coprime", parse },
  describe: (values) => ({
    text: `coprime(${values.map((value) => show(value)).join(", ")})`,
    operands: values,
    widestGap: WIDEST_GAP,
  }),
  test: (_, operands) => testOf(operands),
  check(values) {
    const region = tableOf(values);
    if (!region) return valueByValue(values, testOf(values));
    return (frame) => {
      const divisor = (Array.from(sequenceOf(region, frame)) as Whole[]).reduce(gcd, 0);
      if (divisor === 1) return undefined;
      return { found: `that their greatest common divisor is ${divisor}` };
    };
  },
};
