// The halves of the rules that reading an input does not need, and so does not load.
export { buildingOf } from "./building.ts";
export { useEveryKind } from "./every-kind.ts";
export { exporterOf, RULE_CODE } from "./exporting.ts";
export type { RuleWriter } from "./validator.ts";
