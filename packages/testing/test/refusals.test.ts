import { CaseTooLargeError, parseNotation } from "@gridsmith/io";
import { expect, it } from "vitest";
import { generateInput } from "../src/generate/index.ts";
import { validateInput } from "../src/validate.ts";

const problem = (...lines) => ({ format: parseNotation(lines.join("\n")) });
const nested = (depth, count) =>
  Array.from(
    { length: depth + 1 },
    (_, at) => " ".repeat(at) + (at < depth ? `repeat ${count}` : "x"),
  );

it.each([
  [[...nested(8, 1000), "1 <= x <= 9"], "more than 16,777,216 cells"],
  [["n", ...nested(3, "n"), "1 <= x <= 9", "300 <= n <= 400"], "more than 16,777,216 cells"],
  [["n", "1 <= n <= 10^9", "prime(n)", "n % 4 = 0"], "150,000 values were tried"],
  [["n", "A[n]", "1 <= n <= 99", "1 <= A <= 10^9", "prime(A)", "A % 4 = 0"], "values were tried"],
  [["repeat 4", "  u v", "1 <= u < v <= 3", "distinct(u, v)"], "values were tried"],
  [["n", "n = 10^12", "for v in 1..n: n % v >= 0"], '33,554,432 values for a "for"'],
])("refuses to generate %j", (lines, message) => {
  expect(() => generateInput(problem(...lines))).toThrow(message);
});

// The least numbers that pass Miller and Rabin's test for the first one to four primes.
it.each([23 * 89, 829 * 1657, 2251 * 11_251, 151 * 751 * 28_351])("takes %d for no prime", (n) => {
  expect(validateInput(problem("n", "1 <= n <= 10^10", "prime(n)"), `${n}\n`).valid).toBe(false);
});

it("still finds numbers that few tries hit", () => {
  const triples = problem("a b c", "1 <= a, b, c <= 10^6", "a*a + b*b = c*c");
  const [a, b, c] = generateInput(triples).split(" ").map(Number);
  expect(a * a + b * b).toBe(c * c);
});

it("does not take running out of pairs at one size for having no input", () => {
  const lines = [
    "n m",
    "repeat m",
    "  u v",
    "1 <= n <= 4",
    "1 <= m",
    "1 <= u < v <= n",
    "distinct(u, v)",
  ];
  for (let seed = 1; seed <= 10; seed++)
    expect(generateInput(problem(...lines), seed)).not.toBe("");
});

it.each(["for v in 1..n: n % v >= 0", "for u in 1..n/10^6, v in 1..n/10^6: u + v > 0"])(
  "neither accepts nor rejects an input that is too large for %s",
  (rule) => {
    const rules = problem("n", "1 <= n <= 10^12", rule);
    expect(validateInput(rules, "1000\n").valid).toBe(true);
    expect(() => validateInput(rules, "1000000000000\n")).toThrow(CaseTooLargeError);
  },
);
