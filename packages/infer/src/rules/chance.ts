// How surprising it is that the samples obey a rule: their values are drawn again at random, and it is tried on those.
import { type Case, eachNumber, inputCells, type Value, type Whole } from "@gridsmith/io";

const TRIALS = 64;
const MOST_CASES = 8;
const LARGEST_CASE = 1000;
const NEGLIGIBLE = 1e-4;

function redrawn(value: Value, draw: () => Whole): Value {
  if (typeof value !== "object") return value === undefined ? value : draw();
  if (Array.isArray(value)) return value.map((turn) => redrawn(turn, draw));
  const table = value.clone();
  for (let row = 0; row < table.rows; row++)
    for (let col = 0; col < table.cols; col++) table.set(row, col, draw());
  return table;
}

/** The chance that all cases would pass, if each of these names took its values from all that they hold. */
export function chanceOf(
  passes: (testCase: Case) => boolean,
  names: readonly string[],
  cases: readonly Case[],
): number {
  let [chance, state] = [1, 1];
  for (const sample of cases
    .filter((one) => inputCells(one) <= LARGEST_CASE)
    .slice(0, MOST_CASES)) {
    const pool: Whole[] = [];
    for (const name of names) eachNumber(sample[name], (number) => pool.push(number));
    const draw = (): Whole => {
      state = (state * 48271) % 2147483647;
      return pool[state % pool.length];
    };
    const trials = Array.from({ length: TRIALS }, () => ({
      ...sample,
      ...Object.fromEntries(names.map((name) => [name, redrawn(sample[name], draw)])),
    }));
    chance *= (trials.filter(passes).length + 1) / (TRIALS + 1);
    if (chance < NEGLIGIBLE) break;
  }
  return chance;
}
