export { type CellChooser, type Chooser, keeping } from "./chooser.ts";
export { type Allowed, enumerate } from "./enumerate.ts";
export { buildCase, InputBuilder } from "./input-builder.ts";
export { caseCounts, isLegal, nearestCaseCount } from "./legality.ts";
export { sizesOf } from "./sizes.ts";
