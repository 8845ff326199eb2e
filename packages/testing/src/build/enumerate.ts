import { type Case, clamp, type Whole, type Range as WholeRange } from "@gridsmith/io";
import type { Problem } from "../problem.ts";
import { buildCase } from "./input-builder.ts";

/**
 * Whether a case may go on, given its cells so far and its effort: how far its values are from the
 * simplest ones, in all. Once false, it must stay false as either grows.
 */
export type Allowed = (cells: number, effort: number) => boolean;

type Range = { readonly min: number; readonly max: number };

const simplest = (range: Range) => clamp(0, range);

/** One choice of a case, as a wheel of an odometer. */
interface Wheel {
  readonly range: Range;
  readonly cells: number;
  readonly effortBefore: number;
  value: number;
}

export interface Enumerated {
  readonly testCase: Case | undefined;
  readonly total: number;
}

/** Every case that is allowed. A dead end yields too, so that the caller can bound the work. */
export function* enumerate(problem: Problem, allowed: Allowed): Generator<Enumerated, undefined> {
  const wheels: Wheel[] = [];
  do {
    let [depth, cells, effort] = [0, 0, 0];
    const turned = wheels.length - 1;
    /** Whether every choice after the wheel just turned still has its least value open to it. */
    let restIsLeast = true;
    const choose = ({ min, max }: WholeRange, floor: Whole = min) => {
      restIsLeast &&= depth <= turned || min <= floor;
      const range = { min: Number(min), max: Number(max) };
      wheels[depth] ??= { range, cells, effortBefore: effort, value: simplest(range) };
      const { value } = wheels[depth++];
      effort += Math.abs(value - simplest(range));
      return value;
    };
    const testCase = buildCase(problem, {
      number: ({ slot }, range) => choose(range, problem.format.ranges[slot].min),
      cells: (_variable, _shape, range) => () => choose(range),
      turns: () => choose({ min: 1, max: Infinity }),
      allows(soFar) {
        cells = soFar;
        if (allowed(cells, effort)) return true;
        // Later values of the choice at fault only add cells or effort.
        wheels.length = Math.max(0, restIsLeast ? turned : depth - 1);
        return false;
      },
    });
    yield { testCase, total: cells + effort };
  } while (turn(wheels, allowed));
}

function turn(wheels: Wheel[], allowed: Allowed): boolean {
  for (let wheel = wheels.at(-1); wheel; wheels.pop(), wheel = wheels.at(-1)) {
    const value = nextValue(wheel);
    const effort = wheel.effortBefore + Math.abs((value ?? 0) - simplest(wheel.range));
    if (value !== undefined && allowed(wheel.cells, effort)) {
      wheel.value = value;
      return true;
    }
  }
  return false;
}

/** Outwards from the simplest value: 0, 1, -1, 2, -2 and so on. */
function nextValue({ range, value }: Wheel): number | undefined {
  const middle = simplest(range);
  const distance = Math.abs(value - middle);
  const farther = [middle + distance + 1, middle - distance - 1];
  const options = value > middle ? [middle - distance, ...farther] : farther;
  return options.find((option) => option >= range.min && option <= range.max);
}
