export * from "./search.ts";
export * from "./test.ts";
