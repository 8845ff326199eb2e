import { type Case, type FormatTree, grouped, MOST_INDEX_VALUES } from "@gridsmith/io";
import { InputBuilder, isLegal, nearestCaseCount } from "../build/index.ts";
import type { Problem } from "../problem.ts";
import { type Random, seededRandom } from "../random.ts";
import { SetupError } from "../setup-error.ts";
import { upTo } from "./choices.ts";
import { leastCells } from "./least-cells.ts";
import type { Material } from "./material.ts";
import type { Recipe } from "./recipe.ts";
import { RecipeChooser } from "./recipe-chooser.ts";
import { sizesUpTo } from "./sizes.ts";

/** The cases of one legal input, and the strategies that made each. */
export interface Batch {
  readonly cases: readonly Case[];
  readonly strategies: readonly (readonly string[])[];
}

/** No input is made with more, whatever its format allows: a board of 4,000 by 4,000 fits. */
export const MOST_CELLS: number = 2 ** 24;
const ATTEMPTS = 150;
/** After this many dead ends the recipe is taken for impossible, and let go of a step at a time. */
const FAITHFUL_ATTEMPTS = 3;
const LARGE_CASE = 20_000;
const RESTARTS = 5;
/** An input with more cases than this repeats them, if the rules allow. */
const MOST_DISTINCT = 2000;
/** Before a format has given its first case, this many values tried in vain show that it has none. */
const MOST_VAIN_TRIES = 150_000;
const DENSITIES = [0, 0.02, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1];

/** The formats that are past the quick refusals. */
const workable = new WeakSet<FormatTree>();

/** An input of about `wanted` cases, each of which follows its recipe as far as the rules allow. */
export function randomCases(
  problem: Problem,
  material: Material,
  wanted: number,
  recipeAt: (index: number, count: number) => Recipe,
  random: Random,
): Batch {
  const { format } = problem;
  if (!workable.has(format) && leastCells(format).inInput > MOST_CELLS) {
    throw noInput(`every input has more than ${grouped(MOST_CELLS)} cells, the limit for one`);
  }
  const onDeadEnd = () => workable.has(format) || requireSomeCase(material);
  for (let restart = 0; restart < RESTARTS; restart++) {
    const count = nearestCaseCount(problem.format, restart < 2 ? wanted : 1);
    const builder = new InputBuilder(problem.adapt ? { format: problem.format } : problem, count);
    const strategies: string[][] = [];
    while (strategies.length < count) {
      const used = addCase(
        builder,
        material,
        recipeAt(strategies.length, count),
        random,
        onDeadEnd,
      );
      if (!used) break;
      workable.add(format);
      strategies.push(used);
      if (strategies.length !== MOST_DISTINCT || problem.adapt) continue;
      const cases = upTo(count).map((index) => builder.cases[index % MOST_DISTINCT]);
      if (isLegal(problem, cases)) return { cases, strategies };
    }
    if (strategies.length < count) continue;
    const { adapt } = problem;
    if (!adapt) return { cases: builder.cases, strategies };
    const cases = builder.cases.map((testCase) => adapt(testCase, random, random.pick(DENSITIES)));
    if (isLegal(problem, cases)) return { cases, strategies };
  }
  const limits = `${grouped(MOST_CELLS)} cells and ${grouped(MOST_INDEX_VALUES)} values for a "for"`;
  throw noInput(`the limits are ${limits}`);
}

function noInput(why: string): SetupError {
  return new SetupError(
    `found no input that meets every rule of the format: ${why}; a generator of your own can supply them`,
  );
}

/** Looks for a small case, at a bounded cost, so that rules which no numbers meet are refused quickly. */
function requireSomeCase(material: Material): void {
  const { format } = material;
  let vainTries = 0;
  const onDeadEnd = (tries: number) => {
    vainTries += tries;
    if (vainTries > MOST_VAIN_TRIES) throw noInput(`${grouped(MOST_VAIN_TRIES)} values were tried`);
  };
  const builder = new InputBuilder({ format }, nearestCaseCount(format, 1));
  const small = { sizes: sizesUpTo(4), side: 4, cells: LARGE_CASE };
  addCase(builder, material, small, seededRandom(1), onDeadEnd);
  workable.add(format);
}

function addCase(
  builder: InputBuilder,
  material: Material,
  asked: Recipe,
  random: Random,
  onDeadEnd: (tries: number) => void,
): string[] | undefined {
  // No scaling gets below the sizes that the rules force, and each try to would be a long one.
  const forced = leastCells(material.format).inCase;
  const cells = Math.min(MOST_CELLS, asked.cells + forced);
  const first = forced > Math.max(asked.cells, LARGE_CASE) ? { ...asked, cells } : asked;
  let [recipe, scale, deadEnds] = [first, 1, 0];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const chooser = new RecipeChooser(material, scaled(recipe, scale), random);
    chooser.onDeadEnd = onDeadEnd;
    if (builder.add(chooser)) return [...chooser.strategies];
    const { refusedCells } = chooser;
    if (refusedCells === undefined) {
      // Each try at a large case is long, so it gets no second one as it was.
      if (chooser.cellsSoFar > LARGE_CASE) deadEnds = Math.max(deadEnds, FAITHFUL_ATTEMPTS - 1);
      if (++deadEnds >= FAITHFUL_ATTEMPTS)
        [recipe, scale] = [loosened(first, deadEnds - FAITHFUL_ATTEMPTS), 1];
    } else if (scale > 0) {
      const step = Math.min(0.99 - attempt / 50, Math.sqrt(recipe.cells / refusedCells));
      scale = scale * step < 1e-7 ? 0 : scale * step;
    } else if (recipe.cells < MOST_CELLS) recipe = { ...recipe, cells: MOST_CELLS };
    else return undefined;
  }
  return undefined;
}

function scaled(recipe: Recipe, scale: number): Recipe {
  if (scale === 1) return recipe;
  return {
    ...recipe,
    sizes(request) {
      const { min, max } = request.range;
      return min + Math.floor((Math.min(max, recipe.sizes(request)) - min) * scale);
    },
  };
}

/** First the cells are freed, then the numbers, and then the sizes: small ones, as they are cheap to try. */
function loosened(recipe: Recipe, step: number): Recipe {
  const { sizes, side, cells, isFair, numbers } = recipe;
  if (step < 2) return { sizes, side, cells, isFair, numbers: step === 0 ? numbers : undefined };
  const small = 2 + ((step - 2) % 12);
  return {
    sizes: sizesUpTo(small),
    side: small,
    cells: Math.max(cells, 100 * small * small),
    isFair,
  };
}
