import type { DrawnPath, Picture } from "@gridsmith/picture";
import {
  coloursOf,
  coveredCells,
  PATH_WIDTH,
  pathKeys,
  pathOutline,
} from "@gridsmith/picture/render";
import type { VNode } from "preact";
import { listedProblem } from "../state/document.ts";
import { theme } from "../state/theme.ts";

function Line({ tone, outline }: { tone: DrawnPath["tone"]; outline: string }): VNode {
  const { ink } = coloursOf({ label: "", tone }, theme.value);
  return <path d={outline} stroke={ink} stroke-width={PATH_WIDTH} />;
}

/** A picture's paths, to be laid over its cells. They hide the dots that they run over. */
export function Paths({ picture, aspect }: { picture: Picture; aspect: number }): VNode {
  const { cells, paths = [] } = picture;
  const cols = cells[0].length;
  const patches = [...coveredCells(picture)].map((place) => {
    const [row, col] = [Math.floor(place / cols), place % cols];
    const { fill } = coloursOf(cells[row][col], theme.value, listedProblem.value?.palette);
    return (
      <rect
        key={place}
        x={(col + 0.5) * aspect - 0.3}
        y={row + 0.2}
        width={0.6}
        height={0.65}
        fill={fill}
      />
    );
  });
  const box = `0 0 ${cols * aspect} ${cells.length}`;
  return (
    <svg class="paths" viewBox={box} preserveAspectRatio="none" aria-hidden="true">
      {patches}
      {paths.map((path, at) => (
        <Line key={at} tone={path.tone} outline={pathOutline(picture, path, aspect)} />
      ))}
    </svg>
  );
}

/** Their entries in the legend. */
export function PathKeys({ picture }: { picture: Picture }): VNode {
  return (
    <>
      {pathKeys(picture).map(({ tone, meaning }) => (
        <li key={meaning}>
          <svg class="path-swatch" viewBox="0 0 1 1" aria-hidden="true">
            <Line tone={tone} outline="M.1 .5H.9M.7 .3L.9 .5L.7 .7" />
          </svg>
          {meaning}
        </li>
      ))}
    </>
  );
}
