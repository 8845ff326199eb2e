import { pickWeighted } from "../choices.ts";
import { arithmetic } from "./arithmetic.ts";
import { arrows } from "./arrows.ts";
import { blobs } from "./blobs.ts";
import { collage } from "./collage.ts";
import { comb } from "./comb.ts";
import { copy } from "./copy.ts";
import { cyclic } from "./cyclic.ts";
import { figures } from "./figures.ts";
import { frames } from "./frames.ts";
import { hills } from "./hills.ts";
import { lines } from "./lines.ts";
import { maze } from "./maze.ts";
import { mixture } from "./mixture.ts";
import { noise } from "./noise.ts";
import { periodic } from "./periodic.ts";
import { permutation } from "./permutation.ts";
import { plaid } from "./plaid.ts";
import { rectangles } from "./rectangles.ts";
import { rooms } from "./rooms.ts";
import { runs } from "./runs.ts";
import { skyline } from "./skyline.ts";
import { snake } from "./snake.ts";
import { sortedFill } from "./sorted.ts";
import { specks } from "./specks.ts";
import { spiral } from "./spiral.ts";
import type { Canvas, Strategy } from "./strategy.ts";
import { symmetricFill } from "./symmetric.ts";
import { table } from "./table.ts";
import { texture } from "./texture.ts";
import { trail } from "./trail.ts";
import { uniform } from "./uniform.ts";
import { words } from "./words.ts";

export const STRATEGIES: readonly Strategy[] = [
  ...[uniform, mixture, noise, specks, runs],
  ...[maze, snake, spiral, comb, rooms, blobs, trail, skyline, arrows],
  ...[lines, rectangles, frames, figures, symmetricFill, periodic, plaid],
  ...[sortedFill, arithmetic, table, cyclic, permutation, hills],
  ...[copy, collage, texture, words],
];

export function weightOn(canvas: Canvas, { weights, suits }: Strategy): number {
  return suits?.(canvas) === false ? 0 : weights[canvas.kind];
}

export function anyStrategy(canvas: Canvas): Strategy {
  return pickWeighted(canvas.random, STRATEGIES, (strategy) => weightOn(canvas, strategy));
}
