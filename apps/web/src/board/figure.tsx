import type { Position } from "@gridsmith/engine";
import type { Picture } from "@gridsmith/picture";
import type { FunctionComponent, VNode } from "preact";
import { onDemand } from "../controls/on-demand.tsx";
import { Legend } from "./cells.tsx";
import { BoardFrame } from "./frame.tsx";
import type { GraphProps } from "./graph.tsx";

export const GraphFigure: FunctionComponent<GraphProps> = onDemand(
  async () => (await import("./graph.tsx")).GraphDrawing,
);

interface FigureProps {
  readonly picture: Picture;
  readonly label: string;
  /** The cell to bring into view. The default is the picture's subject. */
  readonly target?: Position;
  /** Figures of one group scroll together. */
  readonly scrollGroup?: string;
}

export function Figure({ picture, target = picture.subject, ...rest }: FigureProps): VNode {
  if (picture.graph) return <GraphFigure graph={picture.graph} label={rest.label} />;
  return (
    <div class="figure">
      <BoardFrame picture={picture} target={target} {...rest} />
      <Legend picture={picture} />
    </div>
  );
}
