// Every kind of rule. Each folder's build.ts and export.ts are found by their names.
export { compare } from "./compare/check.ts";
export { condition } from "./condition/check.ts";
export { connected } from "./connected/check.ts";
export { differ } from "./differ/check.ts";
export { distinct } from "./distinct/check.ts";
export { distinctLines } from "./distinct-lines/check.ts";
export { oneOf } from "./one-of/check.ts";
export { path } from "./path/check.ts";
export { prime } from "./prime/check.ts";
export { same } from "./same/check.ts";
export { sorted } from "./sorted/check.ts";
export { sum } from "./sum/check.ts";
export { symmetric } from "./symmetric/check.ts";
export { tree } from "./tree/check.ts";
export { walk } from "./walk/check.ts";
