export * from "./java-names.ts";
export * from "./language.ts";
export * from "./table.ts";
