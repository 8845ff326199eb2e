export * from "./open.ts";
export * from "./open-given.ts";
export * from "./opened.ts";
