import type { NumberGrid, Position, Shape } from "@gridsmith/engine";
import {
  clamp,
  evaluate,
  Frame,
  type Range,
  type Variable,
  variablesIn,
  type Whole,
} from "@gridsmith/io";
import type { PickedShape } from "@gridsmith/io/mending";
import type { CellChooser, Chooser } from "../build/index.ts";
import type { Random } from "../random.ts";
import { Aim, MOST_CELLS_TO_AIM } from "./aim.ts";
import { oftenAtEnds } from "./choices.ts";
import { type Inks, plainInks } from "./inks.ts";
import type { Material } from "./material.ts";
import { missNarrowly } from "./near-misses.ts";
import { NumberPicker } from "./number-picker.ts";
import type { Interval } from "./numbers.ts";
import { anyPlacer, farApart, type Placer } from "./places.ts";
import type { Recipe } from "./recipe.ts";
import { stackOf } from "./roles.ts";
import { anyStrategy, weightOn } from "./strategies/index.ts";
import { anyCell, type Canvas, type Strategy } from "./strategies/strategy.ts";
import { uniform } from "./strategies/uniform.ts";
import { windowOn } from "./wide.ts";

/** Tables with the same kind of values, which may be copies of each other. */
interface Family {
  readonly inks: Inks;
  readonly grids: NumberGrid[];
}

const MOST_EARLIER = 3;
/** For a `repeat` that runs to a closing line, which has no bound of its own. */
const MOST_OPEN_TURNS = 10_000;
const NEAR_MISS_CHANCE = 0.35;
/** These strategies paint no pattern, so a near miss of theirs would be nothing new. */
const FORMLESS = ["uniform", "mixture", "noise"];
/** These take their values from other grids, and not from the inks. */
const SECOND_HAND = ["copy", "collage", "texture", "words"];
const NEAR_MISS = "near miss";

/** Proposes one case to the builder, by a recipe. */
export class RecipeChooser implements Chooser {
  readonly varies = true;
  /** The strategies that were used, in order. */
  readonly strategies: Set<string> = new Set();
  /** How many cells the case would have had, if that was too many. */
  refusedCells?: number;
  cellsSoFar = 0;
  onDeadEnd?: Chooser["onDeadEnd"];
  private readonly material: Material;
  private readonly recipe: Recipe;
  private readonly random: Random;
  private readonly frame: Frame;
  private readonly sides: number[] = [];
  private readonly numbers: NumberPicker;
  private readonly families = new Map<string, Family>();
  private readonly stacks = new Map<Variable, NumberGrid>();
  private latest?: { grid: NumberGrid; ground: number; placer?: Placer; asked: Map<Whole, number> };
  private aim?: Aim;
  private theme?: Strategy;
  /** The cells so far, and those of a grid's rows that later turns of a repeat will bring. */
  private cellsForeseen = 0;
  private isInRepeat = false;

  constructor(material: Material, recipe: Recipe, random: Random) {
    this.material = material;
    this.recipe = recipe;
    this.random = random;
    this.frame = new Frame(material.format.variables.length);
    this.numbers = new NumberPicker(recipe, this.sides, random);
    this.theme = recipe.theme;
  }

  number(variable: Variable, range: Range): Whole {
    const { interval, widen } = windowOn(range);
    const role = this.material.roles.sizes.get(variable);
    if (!role) return widen(this.aim?.pick(interval) ?? this.numbers.pick(variable, interval));
    const { sides, random } = this;
    const size = clamp(
      this.recipe.sizes({ variable, role, range: interval, sides, random }),
      interval,
    );
    if (role === "side" && variable.scope.length === 0) sides.push(size);
    this.frame.slots[variable.slot] = size;
    return widen(size);
  }

  turns(): number {
    const { sides, random, recipe } = this;
    const range = { min: 1, max: Math.min(recipe.cells, MOST_OPEN_TURNS) };
    return clamp(recipe.sizes({ role: "length", range, sides, random }), range);
  }

  cells(variable: Variable, shape: Shape, range: Range, turns: readonly number[]): CellChooser {
    const { interval, widen } = windowOn(range);
    this.isInRepeat = (turns[0] ?? 0) > 0;
    const known = this.stacks.get(variable);
    const height = known?.rows ?? this.stackHeight(variable);
    if (height === undefined) {
      const { cells, cols } = this.paint(variable, shape, interval);
      return (row, col) => widen(cells[row * cols + col]);
    }
    if (!known)
      this.cellsForeseen =
        Math.max(this.cellsForeseen, this.cellsSoFar) + (height - 1) * shape.cols;
    const rows = this.cellsForeseen > this.recipe.cells ? 1 : height;
    const stack = known ?? this.paint(variable, { rows, cols: shape.cols }, interval);
    this.stacks.set(variable, stack);
    this.latest = undefined;
    const row = turns[0] % stack.rows;
    return (_, col) => widen(stack.get(row, col));
  }

  placeFor(_variable: Variable, value: Whole, shape: Shape): Position {
    const { latest, random, recipe } = this;
    if (!latest) return anyCell(shape, random);
    latest.placer ??= (recipe.fill ? farApart : anyPlacer)(latest.grid, latest.ground, random);
    // The builder may ask again without placing, which must not use up the next value's place.
    const number = latest.asked.get(value) ?? latest.asked.size;
    latest.asked.set(value, number + 1);
    return latest.placer(number);
  }

  pickShape(shapes: readonly string[]): PickedShape {
    const { random, recipe } = this;
    const name = shapes.find((shape) => shape === recipe.shape) ?? random.pick(shapes);
    this.strategies.add(name);
    return { name, int: random.int };
  }

  allows(cells: number): boolean {
    this.cellsSoFar = cells;
    const foreseen = Math.max(cells, this.cellsForeseen);
    if (foreseen <= this.recipe.cells) return true;
    // In the middle of a repeat the full size is unknown, so take it to be well past the limit.
    this.refusedCells =
      this.isInRepeat && foreseen === cells ? Math.max(cells, 4 * this.recipe.cells) : foreseen;
    return false;
  }

  share(left: number): number {
    return this.recipe.isFair ? 1 / left : 1;
  }

  /** The rows of the grid that this row is one of, if it is. */
  private stackHeight(variable: Variable): number | undefined {
    const count = stackOf(variable);
    if (!count || variablesIn(count).some(({ slot }) => this.frame.slots[slot] === undefined))
      return undefined;
    return Math.max(1, Number(evaluate(count, this.frame)));
  }

  private paint(variable: Variable, shape: Shape, range: Interval): NumberGrid {
    const { material, recipe, random } = this;
    const kin = [
      variable.symbols,
      range.min,
      range.max,
      material.roles.grids.includes(variable),
    ].join();
    const family = this.families.get(kin);
    const inks = family && random.chance(0.85) ? family.inks : this.inks(variable, shape, range);
    const earlier = family?.grids ?? [];
    const constants = [...material.roles.constants, ...this.sides];
    const canvas = material.canvas(variable, shape, inks, { random, earlier, constants });
    const strategy = this.strategyFor(canvas);
    const grid = strategy.paint(canvas);
    this.strategies.add(strategy.name);
    for (const value of SECOND_HAND.includes(strategy.name) ? [] : (inks.sprinkles ?? [])) {
      grid.set(oftenAtEnds(random, shape.rows - 1), oftenAtEnds(random, shape.cols - 1), value);
    }
    const strewn = material.roles.strewn(variable, grid.cells.length);
    const share = strewn.length > 0 ? random.pick([0.1, 0.5, 1, 1]) : 0;
    for (const value of strewn) {
      if (random.chance(share)) grid.cells[random.int(0, grid.cells.length - 1)] = value;
    }
    const mayAim =
      material.roles.queried.includes(variable) &&
      !recipe.values &&
      !recipe.fill &&
      grid.cells.length <= MOST_CELLS_TO_AIM;
    let before: ArrayLike<number> | undefined;
    if (!recipe.fill && !FORMLESS.includes(strategy.name) && random.chance(NEAR_MISS_CHANCE)) {
      if (mayAim) before = grid.cells.slice();
      missNarrowly(grid, canvas);
      this.strategies.add(NEAR_MISS);
    }
    if (mayAim) this.aim = new Aim(grid, before, random);
    this.families.set(kin, { inks, grids: [...earlier, grid].slice(-MOST_EARLIER) });
    this.latest = { grid, ground: inks.ground, asked: new Map() };
    return grid;
  }

  private inks(variable: Variable, shape: Shape, range: Interval): Inks {
    const { material, recipe, random } = this;
    const inks = material.inks(variable, shape, range, random, recipe.values);
    const symbols = variable.symbols ? material.roles.paintable(variable) : undefined;
    return recipe.fill ? plainInks(inks, symbols, recipe.floor ?? 0, random) : inks;
  }

  private strategyFor(canvas: Canvas): Strategy {
    const {
      theme,
      recipe: { fill },
    } = this;
    if (fill) {
      const needsGrid = fill.weights.symbols > 0 && fill.weights.row === 0;
      return (needsGrid && canvas.kind === "row") || fill.suits?.(canvas) === false
        ? uniform
        : fill;
    }
    if (!theme || weightOn(canvas, theme) === 0) return anyStrategy(canvas);
    this.theme = undefined;
    return theme;
  }
}
