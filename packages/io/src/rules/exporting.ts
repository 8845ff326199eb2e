import type { Rule } from "../format/rule.ts";
import { byKind, type Half } from "./kind.ts";
import type { Exporting } from "./validator.ts";

const folders = import.meta.glob<{ exporting: Half<Exporting> }>("./*/export.ts", { eager: true });

export const exportingOf: (rule: Rule) => Exporting = byKind(
  Object.values(folders).map(({ exporting }) => exporting),
);
