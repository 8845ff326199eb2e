export * from "./by-reference.ts";
export * from "./check.ts";
export * from "./compare-tokens.ts";
export * from "./failing-case.ts";
export * from "./judge-output.ts";
export * from "./judges.ts";
export * from "./run.ts";
export * from "./trial.ts";
