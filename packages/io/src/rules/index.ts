// The halves of the rules that reading an input does not need, and so does not load.
export { buildingOf } from "./building.ts";
export { exportingOf } from "./exporting.ts";
export type { Exporting, RuleWriter } from "./validator.ts";
