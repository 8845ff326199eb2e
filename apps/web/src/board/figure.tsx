import type { Position } from "@gridsmith/engine";
import type { Picture } from "@gridsmith/picture";
import type { VNode } from "preact";
import { Legend } from "./cells.tsx";
import { BoardFrame } from "./frame.tsx";

interface FigureProps {
  readonly picture: Picture;
  readonly label: string;
  /** The cell to bring into view. The default is the picture's subject. */
  readonly target?: Position;
  /** Figures of one group scroll together. */
  readonly scrollGroup?: string;
}

export function Figure({ picture, target = picture.subject, ...rest }: FigureProps): VNode {
  return (
    <div class="figure">
      <BoardFrame picture={picture} target={target} {...rest} />
      <Legend picture={picture} />
    </div>
  );
}
