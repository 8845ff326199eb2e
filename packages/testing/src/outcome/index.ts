export * from "./decide.ts";
export { KnownLegal } from "./known-legal.ts";
export * from "./run-tests.ts";
export { type Headline, headlineOf, VERDICT_NAMES } from "./words.ts";
