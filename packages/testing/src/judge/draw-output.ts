import {
  type Case,
  checkingOf,
  type Frame,
  inputCells,
  isTable,
  type OutputTree,
  type Variable,
  type Violation,
} from "@gridsmith/io";
import { highlight, MAX_DRAWN_CELLS, type Picture, trace } from "@gridsmith/picture";
import { tableSteps } from "../draw-input.ts";
import type { Problem } from "../problem.ts";

/** The answer that a frame holds and its input, drawn. A walk is drawn on its grid, which stands for both. */
export function drawOutput(
  problem: Partial<Problem>,
  output: OutputTree,
  frame: Frame,
  violation?: Violation,
): { picture?: Picture; inputPicture?: Picture } {
  const values: Case = Object.fromEntries(
    output.variables.map(({ name, slot }) => [name, frame.slots[slot]]),
  );
  if (inputCells(values) > 2 * MAX_DRAWN_CELLS) return {};

  function drawn(variable: Variable | undefined): Picture | undefined {
    const steps = variable && tableSteps({ ...problem, format: output }, values, variable);
    const picture = steps?.[0]?.picture;
    const cell =
      violation?.variable === variable && violation?.turns.length === 0 && violation.cell;
    return picture && cell
      ? highlight(picture, [cell], { tone: "wrong", meaning: "at fault" })
      : picture;
  }

  const routes = output.rules.flatMap(
    (rule) =>
      (rule.variables.every(({ slot }) => isTable(frame.slots[slot])) &&
        rule.indices.length === 0 &&
        checkingOf(rule).route?.(frame)) ||
      [],
  );
  const ground = drawn(routes[0]?.variable);
  if (ground) {
    const own = routes.filter(({ variable }) => variable === routes[0].variable);
    return {
      picture: trace(
        ground,
        own.map(({ cells }) => ({ cells, tone: "route", meaning: "the walk" })),
      ),
    };
  }
  const [picture, inputPicture] = [true, undefined].map((side) => {
    const tables = output.variables.filter(
      ({ printed, shape, name }) =>
        printed === side && shape.length > 0 && values[name] !== undefined,
    );
    const blamed = tables.find((table) => table === violation?.variable);
    return drawn(blamed ?? tables.find(({ shape }) => shape.length === 2) ?? tables[0]);
  });
  return { picture, inputPicture };
}
