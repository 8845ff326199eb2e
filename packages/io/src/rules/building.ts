import type { Rule } from "../format/rule.ts";
import type { Building } from "../mending/building.ts";
import { perRule } from "./kind.ts";

type Folder = { building(parts: unknown, rule: Rule): Building };

const folders = import.meta.glob<Folder>("./*/build.ts", { eager: true });

export const buildingOf: (rule: Rule) => Building = perRule((kind, parts, rule) =>
  folders[`./${kind}/build.ts`].building(parts, rule),
);
