// The layout library is large, so import this file only when there is a graph to draw.
import { Graph, layout } from "@dagrejs/dagre";
import type { DrawnEdge, DrawnGraph, DrawnVertex } from "../picture.ts";
import { spanningForest } from "../spanning-forest.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A pill around its middle, which is a circle if its text is short. */
export interface PlacedVertex extends DrawnVertex, Point {
  readonly width: number;
  readonly height: number;
}

/** Its point is the middle of its label. */
export interface PlacedEdge extends DrawnEdge, Point {
  /** SVG path data, from under one vertex to under the other, with its arrow if it has one. */
  readonly outline: string;
}

/** In pixels, for text of 14px in vertices and 12px on edges. */
export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  readonly vertices: readonly PlacedVertex[];
  readonly edges: readonly PlacedEdge[];
}

const RADIUS = 14;
const CHARACTER = 9;
const MARGIN = 4;
const ARROW = 8;
const LABEL_HEIGHT = 14;

/** Lays a graph out in layers: along its arrows, or else down from its first vertex. */
export function layOutGraph(graph: DrawnGraph): GraphLayout {
  const { depths } = spanningForest(graph);
  const layers = new Graph();
  layers.setGraph({ nodesep: 18, edgesep: 12, ranksep: 22, marginx: MARGIN, marginy: MARGIN });
  for (const [at, { label, note }] of graph.vertices.entries()) {
    const characters = label.length + (note ? note.length + 1 : 0);
    layers.setNode(`v${at}`, {
      width: Math.max(2 * RADIUS, CHARACTER * characters + 10),
      height: 2 * RADIUS,
    });
  }
  // Each edge passes through a node of its own. That holds its label, and keeps twins and loops apart.
  const isUpwards = ({ from, to }: DrawnEdge) => !graph.isDirected && depths[from] > depths[to];
  // Last first, as dagre puts the later of two edges on the left.
  for (const [at, edge] of [...graph.edges.entries()].reverse()) {
    const { from, to, label = "" } = edge;
    const [upper, lower] = isUpwards(edge) ? [to, from] : [from, to];
    const least = from === to ? RADIUS : 1;
    layers.setNode(`e${at}`, {
      width: Math.max(least, (CHARACTER - 1) * label.length),
      height: label ? LABEL_HEIGHT : least,
    });
    layers.setEdge(`v${upper}`, `e${at}`, {});
    if (from !== to) layers.setEdge(`e${at}`, `v${lower}`, {});
  }
  layout(layers);

  const placeOf = (name: string) => {
    const { x, y, width, height } = layers.node(name);
    return { x: Math.round(x), y: Math.round(y), width, height };
  };
  const bends = (upper: string, lower: string): Point[] =>
    layers.edge(upper, lower).points.slice(1, -1);
  const vertices = graph.vertices.map((vertex, at) => ({ ...vertex, ...placeOf(`v${at}`) }));
  const edges = graph.edges.map((edge, at): PlacedEdge => {
    const [upper, lower] = isUpwards(edge) ? [edge.to, edge.from] : [edge.from, edge.to];
    const middle = placeOf(`e${at}`);
    const isLoop = upper === lower;
    const way = isLoop
      ? []
      : [...bends(`v${upper}`, `e${at}`), middle, ...bends(`e${at}`, `v${lower}`)];
    const inner = isLoop
      ? loopThrough(vertices[upper], middle)
      : [
          ...exitTowards(vertices[upper], way[0]),
          ...way,
          ...exitTowards(vertices[lower], way[way.length - 1]),
        ];
    const tip = rimTowards(vertices[lower], inner[inner.length - 1]);
    const line = curveThrough([
      vertices[upper],
      ...inner,
      graph.isDirected ? tip : vertices[lower],
    ]);
    const arrow = graph.isDirected ? arrowAt(tip, vertices[lower]) : "";
    return { ...edge, x: middle.x, y: middle.y, outline: line + arrow };
  });
  const { width, height } = layers.graph();
  return { width: Math.ceil(width), height: Math.ceil(height), vertices, edges };
}

const written = ({ x, y }: Point) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`;

/** `ahead` pixels from one point towards another, and then `aside` to the right. */
function stepped(from: Point, to: Point, ahead: number, aside = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * ahead - y * aside, y: from.y + y * ahead + x * aside };
}

/** An edge leaves its vertex's layer before it goes far sideways, or it could seem to touch a neighbour. */
function exitTowards({ x, y, width }: PlacedVertex, other: Point): Point[] {
  if (Math.abs(other.x - x) < width / 2 + 2 * RADIUS) return [];
  return [
    { x: x + Math.sign(other.x - x) * 2 * RADIUS, y: y + Math.sign(other.y - y) * (RADIUS + 6) },
  ];
}

function loopThrough(vertex: Point, middle: Point): Point[] {
  return [stepped(middle, vertex, 0, RADIUS), stepped(middle, vertex, 0, -RADIUS)];
}

/** From the first point to the last, rounding off the corners at the others. */
function curveThrough([first, ...rest]: readonly Point[]): string {
  const curves = rest.slice(0, -1).map((corner, at) => {
    const next = rest[at + 1];
    const end =
      at + 2 < rest.length ? { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 } : next;
    return `Q${written(corner)} ${written(end)}`;
  });
  return `M${written(first)}${curves.join("")}`;
}

/** Where a line from a vertex's middle leaves its pill. */
function rimTowards(vertex: PlacedVertex, other: Point): Point {
  for (let ahead = RADIUS; ; ahead++) {
    const point = stepped(vertex, other, ahead);
    const across = Math.max(0, Math.abs(point.x - vertex.x) - (vertex.width / 2 - RADIUS));
    if (!(Math.hypot(across, point.y - vertex.y) <= RADIUS)) return point;
  }
}

function arrowAt(tip: Point, target: Point): string {
  const [left, right] = [-1, 1].map((side) => stepped(tip, target, -ARROW, (side * ARROW) / 2));
  return `M${written(left)}L${written(tip)}L${written(right)}`;
}
