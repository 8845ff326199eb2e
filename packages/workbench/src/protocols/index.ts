export * from "./checker.ts";
export * from "./excerpt.ts";
export * from "./exit.ts";
export * from "./validator.ts";
