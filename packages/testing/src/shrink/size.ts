import {
  add,
  ascending,
  type Case,
  eachNumber,
  inputCells,
  magnitude,
  type Whole,
} from "@gridsmith/io";

/** What "smaller" means: fewer cases, else fewer cells, else a lower sum of all values. */
export interface InputSize {
  readonly cases: number;
  readonly cells: number;
  /** Every number without its sign, and every symbol as its place in the alphabet. */
  readonly weight: Whole;
  /** Lower when the weight stands later. It only breaks ties, so that sorting counts as progress. */
  readonly lead: number;
}

export function sizeOfInput(cases: readonly Case[]): InputSize {
  let [cells, lead] = [0, 0];
  let weight: Whole = 0;
  const weigh = (value: Whole) => {
    if (value !== 0) weight = add(weight, magnitude(value));
    lead += Number(weight);
  };
  for (const testCase of cases) {
    cells += inputCells(testCase);
    for (const value of Object.values(testCase)) eachNumber(value, weigh);
  }
  return { cases: cases.length, cells, weight, lead };
}

export function compareSizes(a: InputSize, b: InputSize): number {
  return a.cases - b.cases || a.cells - b.cells || ascending(a.weight, b.weight);
}
