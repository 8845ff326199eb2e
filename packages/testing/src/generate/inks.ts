import { clamp } from "@gridsmith/io";
import type { Random } from "../random.ts";
import { oftenAtEnds, someIndexes, upTo } from "./choices.ts";
import { anyValuePick, type Interval, type NumberPick, simplest, uniformly } from "./numbers.ts";

/** The values that one grid is painted with. A symbol's value is its place in the alphabet. */
export interface Inks {
  readonly range: Interval;
  /** The background. */
  readonly ground: number;
  /** The chief value that is not the ground. */
  readonly wall: number;
  /** Some value that is not the ground, where there is one. */
  mark(): number;
  /** The ground or a mark. */
  any(): number;
  /** Any value at all, each as likely as the others. */
  anyAllowed(): number;
  /** Symbols that the other inks leave out, each to be put in one cell afterwards. */
  readonly sprinkles?: readonly number[];
}

const FEW_SYMBOLS = 4;

/** Inks for the `allowed` symbols, of which the samples use those `seen`. */
export function symbolInks(
  range: Interval,
  allowed: readonly number[],
  seen: readonly number[],
  random: Random,
): Inks {
  const isSprinkled = allowed.length > 2 && random.chance(0.25);
  const used = isSprinkled ? allowed.slice(0, 2) : someSymbols(allowed, seen, random);
  const ground = random.chance(0.7) ? used[0] : random.pick(used);
  const others = used.filter((value) => value !== ground);
  const wall = (random.chance(0.7) ? others[0] : random.pick([ground, ...others])) ?? ground;
  // A board is often walls, mostly, with a few of the other things.
  const wallShare = wall === ground ? 0 : random.pick([0, 0, 0.5, 0.8, 0.95]);
  const mark = () => (random.chance(wallShare) ? wall : random.pick(others));
  return {
    range,
    ground,
    wall: wall === ground ? (others[0] ?? ground) : wall,
    mark: others.length > 1 ? mark : () => others[0] ?? ground,
    any: () => random.pick(used),
    anyAllowed: () => random.pick(allowed),
    sprinkles: isSprinkled ? someSprinkles(allowed.slice(2), random) : undefined,
  };
}

/** A few lamps, bombs or portals for a board of floor and walls: often alike, often the first or last kind. */
function someSprinkles(symbols: readonly number[], random: Random): number[] {
  const any = () => symbols[oftenAtEnds(random, symbols.length - 1)];
  const usual = any();
  return upTo(random.int(1, 4)).map(() => (random.chance(0.6) ? usual : any()));
}

/** In a large alphabet nothing ever repeats, so most grids get a few symbols of it. */
function someSymbols(
  allowed: readonly number[],
  seen: readonly number[],
  random: Random,
): readonly number[] {
  const some = (from: readonly number[], count: number) =>
    someIndexes(random, from.length, count).map((index) => from[index]);
  if (random.chance(allowed.length > FEW_SYMBOLS ? 0.25 : 0.8)) return allowed;
  if (seen.length > 1 && random.chance(0.3)) return some(seen, random.int(2, seen.length + 2));
  const first = allowed.slice(0, random.pick([1, 2, 2]));
  const rest = some(allowed.slice(first.length), random.int(2 - first.length, 3));
  const last = random.chance(0.4) ? allowed.slice(-1) : [];
  return [...new Set([...first, ...rest, ...last])];
}

/** Inks for numbers, which `pick` chooses. */
export function numberInks(
  range: Interval,
  random: Random,
  pick: NumberPick = anyValuePick(random),
): Inks {
  const any = () => pick(range, random);
  const plain = simplest(range);
  const ground = random.pick([plain, plain, plain, range.min, range.max, any(), any()]);
  const beside = clamp(ground < range.max ? ground + 1 : ground - 1, range);
  const mark = () => {
    const value = any();
    return value === ground ? beside : value;
  };
  return { range, ground, wall: mark(), mark, any, anyAllowed: () => uniformly(range, random) };
}

/** Marks on the symbol at `floor` with the second for walls, or on the simplest number with the greatest for walls. */
export function plainInks(
  inks: Inks,
  symbols: readonly number[] | undefined,
  floor: number,
  random: Random,
): Inks {
  const { range } = inks;
  if (!symbols) return { ...inks, ground: simplest(range), wall: range.max };
  const ground = symbols[floor] ?? symbols[0];
  const others = symbols.filter((value) => value !== ground);
  const wall = symbols[1] ?? ground;
  const mark = others.length > 1 ? () => random.pick(others) : () => wall;
  return { ...inks, ground, wall, mark, any: inks.anyAllowed, sprinkles: undefined };
}
