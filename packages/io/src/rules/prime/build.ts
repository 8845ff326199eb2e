import type { Building } from "../../mending/building.ts";
import { mendByTerms } from "../../mending/by-terms.ts";
import { type Half, half } from "../kind.ts";
import { prime, testOf } from "./check.ts";

export const building: Half<Building> = half(prime, (_, rule) => ({
  table: mendByTerms(30, rule, testOf),
}));
