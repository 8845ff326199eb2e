import type { Rule } from "../format/rule.ts";
import type { Building } from "../mending/building.ts";
import { byKind, type Half } from "./kind.ts";

const folders = import.meta.glob<{ building: Half<Building> }>("./*/build.ts", { eager: true });

export const buildingOf: (rule: Rule) => Building = byKind(
  Object.values(folders).map(({ building }) => building),
);
