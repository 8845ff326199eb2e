import type { Building } from "../../mending/building.ts";
import { mendByTerms } from "../../mending/by-terms.ts";
import { type Half, half } from "../kind.ts";
import { differ, testOf } from "./check.ts";

export const building: Half<Building> = half(differ, (parts, rule) => ({
  table: mendByTerms(50, rule, (operands) => testOf(parts, operands)),
}));
