// The tools that rules are built with. None of them knows any rule.
export { alternatives } from "./alternatives.ts";
export type * from "./building.ts";
export { isMet, meetQuotas } from "./count.ts";
export { FreeList } from "./free-list.ts";
export { TableWork } from "./table-work.ts";
