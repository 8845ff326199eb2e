// The tools that rules are built with. None of them knows any rule.
export { alternatives } from "./alternatives.ts";
export type * from "./building.ts";
export { mendByTerms } from "./by-terms.ts";
export { cellsFor } from "./cells.ts";
export { isMet, meetQuotas } from "./count.ts";
export { FreeList } from "./free-list.ts";
export { carve, joining, regionsOf } from "./regions.ts";
export { addends, termsOn } from "./stand-in.ts";
export { TableWork } from "./table-work.ts";
