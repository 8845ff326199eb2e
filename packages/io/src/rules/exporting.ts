import type { Rule } from "../format/rule.ts";
import { perRule } from "./kind.ts";
import type { RuleWriter } from "./validator.ts";

type Folder = { write(parts: unknown, out: RuleWriter, rule: Rule): void };
type Text = { default: string };

const folders = import.meta.glob<Folder>("./*/export.ts", { eager: true });

export const exporterOf: (rule: Rule) => (out: RuleWriter) => void = perRule(
  (kind, parts, rule) => (out) => folders[`./${kind}/export.ts`].write(parts, out, rule),
);

/** The code that the rules bring to validators, by the path of its file. */
export const RULE_CODE: Record<"python" | "testlib", Record<string, Text>> = {
  python: import.meta.glob<Text>("./*/validator.py", { eager: true, query: "?raw" }),
  testlib: import.meta.glob<Text>("./*/validator.h", { eager: true, query: "?raw" }),
};
