import type { DrawnGraph } from "@gridsmith/picture";
import { layOutGraph } from "@gridsmith/picture/graph-layout";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import "./graph.css";

export interface GraphProps {
  readonly graph: DrawnGraph;
  readonly label: string;
  /** The edge at fault, from 0. */
  readonly faulty?: number;
}

/** Text is still legible at this part of its size. A graph that needs more room scrolls. */
const SMALLEST = 0.7;

export function GraphDrawing({ graph, label, faulty }: GraphProps): VNode {
  // The editor makes the same graph anew whenever anything else in the case changes.
  const { width, height, vertices, edges } = useMemo(
    () => layOutGraph(graph),
    [JSON.stringify(graph)],
  );
  const sign = graph.isDirected ? "to" : "and";
  const pairs = edges.map(
    ({ from, to }) => `${vertices[from].label} ${sign} ${vertices[to].label}`,
  );
  return (
    <div
      class="graph"
      role="img"
      aria-label={label}
      aria-description={pairs.join(", ")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it.
      tabIndex={0}
    >
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${width} ${height}`}
        style={{ minWidth: `${SMALLEST * width}px`, maxWidth: `${width}px` }}
      >
        {edges.map(({ outline }, at) => (
          <path key={at} d={outline} class={at === faulty ? "faulty" : undefined} />
        ))}
        {edges.map(
          ({ x, y, label }, at) =>
            label && (
              <text key={at} class="weight" x={x} y={y + 4}>
                {label}
              </text>
            ),
        )}
        {vertices.map(({ x, y, width, height, label, note }) => (
          <g key={label} class="vertex" transform={`translate(${x} ${y})`}>
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
            <text y={5}>
              {label}
              {note && <tspan>: {note}</tspan>}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
