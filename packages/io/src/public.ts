// `gridsmith/io`. Whatever is named here has to keep working in every later release.

export type { ReadOptions } from "./case-reader.ts";
export type { Case, Table, Value } from "./format/values.ts";
export { InputError } from "./input-error.ts";
export { type CaseOf, type Format, loadFormat, printCases, readCases } from "./load-format.ts";
export type { Input } from "./read/source.ts";
export type { Whole } from "./whole.ts";
export { printGrid } from "./writer.ts";
