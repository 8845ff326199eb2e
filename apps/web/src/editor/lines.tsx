import { LINES, type Variable } from "@gridsmith/io";
import type { VNode } from "preact";
import { onDemand } from "../controls/on-demand.tsx";
import { FaultNote } from "./fault.tsx";
import { Board, Scalar } from "./values.tsx";
import { faultAt, type LinesProps, type Within } from "./view.ts";

const BranchView = onDemand(async () => (await import("./blocks.tsx")).BranchView);
const Turns = onDemand(async () => (await import("./blocks.tsx")).Turns);

/** A control for each name that some lines of the format read, in their order. */
export function LinesView({ lines, ...within }: LinesProps): VNode {
  return (
    <>
      {lines.map((line, at) => {
        if (line.kind === "turn") return null;
        if (line.kind === "either")
          return <BranchView key={at} line={line} Lines={LinesView} {...within} />;
        if (line.kind !== "repeat")
          return <Names key={at} names={LINES.reads([line])} {...within} />;
        return within.view.drawable && <Turns key={at} line={line} Lines={LinesView} {...within} />;
      })}
    </>
  );
}

function Names({ names, view, turns }: Within & { names: readonly Variable[] }): VNode {
  const spots = names
    .filter((variable) => variable !== view.problem.format.counter)
    .map((variable) => ({ variable, turns }));
  const scalars = spots.filter(({ variable }) => variable.shape.length === 0);
  const tables = spots.filter((spot) => view.drawable && !scalars.includes(spot));
  return (
    <>
      <div class="fields">
        {scalars.map((spot) => (
          <Scalar key={spot.variable.name} view={view} spot={spot} />
        ))}
      </div>
      {tables.map((spot) => (
        <Board key={spot.variable.name} view={view} spot={spot} />
      ))}
      <FaultNote fault={spots.map((spot) => faultAt(view, spot)).find(Boolean)} />
    </>
  );
}
