import { constantOf, type FormatTree, type Variable } from "@gridsmith/io";
import { buildingOf } from "@gridsmith/io/rules";
import { caseCounts } from "../build/index.ts";
import type { Problem } from "../problem.ts";
import { type Random, seededRandom } from "../random.ts";
import { borders, corners, empty, full, lowest, scatteredFill } from "./fills.ts";
import type { Material } from "./material.ts";
import { anywhere, atEitherEnd, atFraction, simplest, uniformly } from "./numbers.ts";
import { type Batch, MOST_CELLS, randomCases } from "./random-cases.ts";
import type { Recipe } from "./recipe.ts";
import { leastSize, type SizePick, sizesAt, sizesUpTo } from "./sizes.ts";
import { dividingSide, squarestSide } from "./squarest.ts";
import { arrows, compassOf } from "./strategies/arrows.ts";
import { cyclic } from "./strategies/cyclic.ts";
import { maze } from "./strategies/maze.ts";
import { mixture } from "./strategies/mixture.ts";
import { snake } from "./strategies/snake.ts";
import { sortedFill } from "./strategies/sorted.ts";
import { spiral } from "./strategies/spiral.ts";
import { uniform } from "./strategies/uniform.ts";

/** How to make one named input at the format's limits, or at `mostCells` if that is less. */
export interface InputPlan {
  readonly name: string;
  make(random: Random, mostCells?: number): Batch;
}

/** The most cells of an input that shows a pattern and not a bound. A number counts as several. */
const PATTERN_CELLS: number = 2 ** 22;
const CELLS_FOR_A_NUMBER = 4;
/** The cells of shorter tables under a `repeat` count as several too, as each table has its own cost. */
const SHORT_ROW = 20;
/** For the cases of one input together, where no rule caps their sum. */
const CELLS_IN_MANY_CASES = 300_000;
const MOST_CASES = 200_000;
const CASES_IF_UNBOUNDED = 1000;
const MOST_STEPS = 100;
const REHEARSAL_SIDE = 20;
const top = atFraction(1);

type Recipes = (index: number, count: number, cells: number) => Partial<Recipe>;

/** The inputs of a suite, less those that would mean nothing for the format. The likeliest to hit come first. */
export function limitPlans(problem: Problem, material: Material): InputPlan[] {
  const { format, roles } = material;
  const tables = format.variables.filter(({ shape }) => shape.length > 0);
  const numbers = format.variables.filter(
    (variable) =>
      !variable.symbols &&
      !roles.sizes.has(variable) &&
      variable !== format.counter &&
      !variable.implicit,
  );
  const hasSymbolGrid = roles.grids.some(({ symbols }) => symbols);
  const hasNumberTable = tables.some(({ symbols }) => !symbols);
  const hasShortRows = tables.some(
    ({ scope, shape }) => scope.length > 0 && (constantOf(shape[0]) ?? Infinity) < SHORT_ROW,
  );
  const patternCells =
    PATTERN_CELLS /
    (hasNumberTable ? CELLS_FOR_A_NUMBER : 1) /
    (hasShortRows ? CELLS_FOR_A_NUMBER : 1);
  const side = squarestSide(problem, material);
  const largest = largestSizes(side, material);

  const plan = (name: string, cases: number, cells: number, recipes: Recipes): InputPlan => ({
    name,
    make(random, mostCells = MOST_CELLS) {
      const budget = Math.min(cells, mostCells);
      const wanted = Math.min(cases, Math.ceil(mostCells / 4));
      const recipeAt = (index: number, count: number): Recipe => {
        const share = Math.ceil(budget / count);
        return { sizes: largest, side, cells: share, ...recipes(index, count, budget) };
      };
      return randomCases(problem, material, wanted, recipeAt, random);
    },
  });
  /** One case at the limits. If the format demands more, they are small. */
  const single = (name: string, recipe: Partial<Recipe>, most = patternCells) =>
    plan(name, 1, most, (index, _, cells) =>
      index === 0 ? { cells, ...rehearsed(recipe) } : SMALL,
    );
  /** Tries a pattern on a small board first, and gives it up if that cannot be made to meet the rules. */
  const rehearsed = (recipe: Partial<Recipe>): Partial<Recipe> => {
    const { fill } = recipe;
    if (!fill || tables.length === 0) return recipe;
    const small = {
      ...recipe,
      sizes: sizesAt(REHEARSAL_SIDE),
      side,
      cells: 4 * REHEARSAL_SIDE ** 2,
    };
    const { strategies } = randomCases(
      problem,
      material,
      1,
      (index) => ({ ...small, ...(index > 0 && SMALL) }),
      seededRandom(1),
    );
    return strategies[0].includes(fill.name) ? recipe : { ...recipe, fill: uniform };
  };
  const lesser = (name: string, recipe: Partial<Recipe>) => single(name, recipe, patternCells / 4);
  const when = (condition: boolean, ...plans: InputPlan[]) => (condition ? plans : []);
  const sizes = [...roles.sizes.keys()].filter(
    (size) => size !== format.counter && isFree(format, size),
  );
  const kinds = Math.max(0, ...roles.grids.map((grid) => roles.paintable(grid).length));
  const floors = [...new Set([2, kinds - 1])].filter((floor) => floor >= 2 && floor < kinds);
  const shapes = new Map(
    format.rules
      .flatMap((rule) => buildingOf(rule).shapes?.(format) ?? [])
      .map(({ name, sizes }): [string, SizePick] => [
        name,
        (request) => (request.variable && sizes?.get(request.variable)) ?? largest(request),
      ]),
  );
  const hasNumbers = numbers.length > 0;
  const hasCases = caseCounts(format).max > 1;
  const [many, ...otherCasePlans] = manyCasePlans(format, side, largest, patternCells, plan);

  return [
    single(
      "largest",
      {
        numbers: top,
        values: uniformly,
        fill: hasSymbolGrid && !hasNumberTable ? scatteredFill("noise", 0.15) : uniform,
      },
      MOST_CELLS,
    ),
    ...when(hasCases, many),
    ...[...shapes].map(([shape, sizes]) => single(shape, { shape, sizes })),
    ...when(hasSymbolGrid, single("snake", { fill: snake, numbers: simplest })),
    ...when(
      roles.grids.some(({ symbols }) => compassOf(symbols)),
      single("arrows", { fill: arrows }),
    ),
    ...when(
      tables.length > 0 || hasNumbers,
      single("full", {
        sizes: largestSizes(dividingSide(format, side), material),
        fill: full,
        numbers: top,
        values: top,
      }),
    ),
    ...when(
      numbers.some(({ slot }) => format.ranges[slot].min < 0),
      single("lowest", { fill: lowest, numbers: atFraction(0), values: atFraction(0) }),
    ),
    // A third kind of cell is often one that costs, or that links to all others like it.
    ...floors.map((floor) => single(`all-symbol-${floor + 1}`, { fill: empty, floor })),
    ...when(tables.length > 0, single("empty", { fill: empty })),
    ...when(hasCases, ...otherCasePlans),
    ...(sizes.length > 1 ? sizes : []).map((size) =>
      single(
        `only-${size.name}`,
        {
          sizes: ({ variable, range }) => (variable === size ? range.max : range.min),
          numbers: top,
        },
        MOST_CELLS,
      ),
    ),
    ...when(
      hasNumbers,
      lesser("extremes", { fill: mixture, numbers: atEitherEnd, values: atEitherEnd }),
    ),
    ...when(
      tables.length > 0,
      lesser("sparse", { fill: scatteredFill("sparse", 0.05) }),
      lesser("dense", { fill: scatteredFill("dense", 0.85) }),
    ),
    ...when(
      hasNumberTable,
      lesser("sorted", { fill: sortedFill, values: uniformly }),
      lesser("cyclic", { fill: cyclic }),
    ),
    ...when(
      hasSymbolGrid,
      single("maze", { fill: maze, floor: floors[0] }),
      lesser("spiral", { fill: spiral }),
    ),
    ...when(
      roles.grids.length > 0,
      lesser("borders", { fill: borders }),
      lesser("corners", { fill: corners }),
    ),
    single("smallest", { sizes: leastSize, numbers: simplest, values: simplest, fill: empty }),
  ];
}

const SMALL: Partial<Recipe> = { sizes: sizesUpTo(3), side: 3, cells: 1000 };

function isFree({ ranges }: FormatTree, { slot }: Variable): boolean {
  return ranges[slot].min < ranges[slot].max;
}

/** Every size at its bound. Sides that limit each other are about equal, and the last takes what is left. */
function largestSizes(side: number, { roles }: Material): SizePick {
  const last = [...roles.sizes]
    .filter(([, role]) => role === "side")
    .map(([size]) => size)
    .sort((a, b) => b.slot - a.slot)[0];
  return ({ variable, role, range }) => (role === "side" && variable !== last ? side : range.max);
}

/** Sizes that fall find state left over from a larger case; rising ones, storage that was too small. */
function manyCasePlans(
  format: FormatTree,
  side: number,
  largest: SizePick,
  patternCells: number,
  plan: (name: string, cases: number, cells: number, recipes: Recipes) => InputPlan,
): InputPlan[] {
  const { max } = caseCounts(format);
  const most = Math.min(MOST_CASES, Number.isFinite(max) ? max : CASES_IF_UNBOUNDED);
  const cells = format.rules.some(({ spans }) => spans === "input")
    ? patternCells
    : CELLS_IN_MANY_CASES;
  const steps = (name: string, fractionAt: (step: number) => number) =>
    plan(name, Math.min(MOST_STEPS, most), CELLS_IN_MANY_CASES, (index, count, budget) => {
      // The squares of rising sides add up to a third of what as many of the greatest would.
      const reach = Math.min(side, Math.sqrt((3 * budget) / count));
      const now = Math.ceil(reach * fractionAt(index / Math.max(1, count - 1)));
      return {
        sizes: sizesAt(now),
        side: now,
        cells: Math.ceil((4 * budget) / count),
        isFair: true,
      };
    });
  return [
    plan("many", most, MOST_CELLS, () => ({ ...SMALL, isFair: true })),
    plan("large-then-small", Math.min(most, 4), patternCells, (index, _, budget) =>
      index === 0 ? { sizes: largest, cells: budget, fill: uniform } : SMALL,
    ),
    plan("crowded", Math.min(most, MOST_STEPS * 10), cells, (_, count, budget) => ({
      sizes: sizesAt(Math.floor(Math.sqrt(budget / count))),
      isFair: true,
    })),
    steps("falling", (step) => 1 - step),
    steps("rising", (step) => step),
  ];
}

/** An input with anything in it, of any size up to `mostCells`. */
export function randomPlan(problem: Problem, material: Material): InputPlan {
  return {
    name: "random",
    make(random, mostCells = MOST_CELLS) {
      const recipeAt = (_: number, count: number): Recipe => ({
        sizes: ({ range }) => anywhere(range, random),
        side: 10,
        cells: Math.ceil(Math.min(mostCells, CELLS_IN_MANY_CASES) / count),
        isFair: random.chance(0.7),
      });
      return randomCases(problem, material, random.int(1, 10), recipeAt, random);
    },
  };
}
