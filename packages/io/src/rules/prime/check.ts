import { constant, type Expr, evaluate, type Predicate, show } from "../../format/index.ts";
import type { Whole } from "../../whole.ts";
import { claimOf, type RuleKind } from "../kind.ts";

/** As witnesses in Miller and Rabin's test, these decide every number below 2^64. */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];
/** The least number that fools the first four. */
const FIRST_LIAR = 3_215_031_751n;

/** 1 for a prime and -1 for any other that has been asked about. Mending asks about each many times. */
let known: Int8Array | undefined;

function isPrime(value: Whole): boolean {
  if (value < 0 || value >= 2 ** 24) return passesTest(value);
  known ??= new Int8Array(2 ** 24);
  known[value as number] ||= passesTest(value) ? 1 : -1;
  return known[value as number] > 0;
}

function passesTest(value: Whole): boolean {
  const n = BigInt(value);
  if (n < 2n || WITNESSES.some((small) => n % small === 0n)) return WITNESSES.includes(n);
  let odd = n - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  return WITNESSES.slice(0, n < FIRST_LIAR ? 4 : undefined).every((witness) => {
    let x = 1n;
    for (const bit of odd.toString(2)) x = (x * x * (bit === "1" ? witness : 1n)) % n;
    if (x === 1n) return true;
    for (let exponent = odd; exponent < n - 1n; exponent *= 2n, x = (x * x) % n) {
      if (x === n - 1n) return true;
    }
    return false;
  });
}

export function testOf([value]: readonly Expr[]): Predicate {
  return (frame) => isPrime(evaluate(value, frame));
}

/** More than any gap between primes below 2^64. */
const WIDEST_GAP = 1600;

/** `prime(p)`. */
export const prime: RuleKind<Expr> = {
  name: "prime",
  call: { name: "prime", parse: (args) => args.all(() => claimOf(prime, args.number())) },
  describe: (value) => ({
    text: `prime(${show(value)})`,
    operands: [value],
    widestGap: WIDEST_GAP,
  }),
  test: (_, operands) => testOf(operands),
  facts: (value) => [{ left: value, sign: ">=", right: constant(2) }],
};
