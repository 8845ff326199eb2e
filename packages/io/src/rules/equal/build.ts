import type { Claim, FormatTree, Variable } from "../../format/index.ts";
import { constant, named } from "../../format/index.ts";
import type { Building, TableWork } from "../../mending/index.ts";
import { scattered } from "../../mending/table-work.ts";
import { comparing } from "../compare/check.ts";
import { claimOf } from "../kind.ts";
import { oneOf } from "../one-of/check.ts";
import { type Equal, keysOf } from "./check.ts";

export function building({ left, sign, right }: Equal): Building {
  // It comes last, so that what it leaves equal or apart is what the other rules have settled.
  if (sign === "!=") return { table: { order: 90, mend: setApart } };
  return {
    table: { order: 90, mend: (work) => copy(work.variable === left ? right : left, work) },
    plan: ({ format }) =>
      typeof right === "string"
        ? {}
        : { implied: [...within(left, right, format), ...within(right, left, format)] },
  };
}

/** Whichever is built first holds only values that the other can, unless that may never be read. */
function within(table: Variable, other: Variable, { ranges }: FormatTree): Claim[] {
  if (other.scope.some((block) => !table.scope.includes(block))) return [];
  const [subject, { symbols, slot, decimals }] = [named(table), other];
  if (symbols) return [claimOf(oneOf, { subject, sign: "=", symbols })];
  return [
    comparing(subject, ">=", constant(ranges[slot].min, decimals)),
    comparing(subject, "<=", constant(ranges[slot].max, decimals)),
  ];
}

function copy(source: Equal["right"], work: TableWork): void {
  const [{ symbols }, keys] = [work.variable, keysOf(source, work.frame)];
  if (keys.rows * keys.cols !== work.size) return;
  for (let at = 0; at < work.size; at++) {
    const key = keys.get(Math.floor(at / keys.cols), at % keys.cols);
    const value = symbols ? symbols.indexOf(String.fromCharCode(Number(key))) : key;
    if (work.allows(at, value)) work.set(at, value);
  }
}

/** Changes one cell, or exchanges two, which keeps every count. Each round starts at another. */
function setApart(work: TableWork): void {
  const { size, round } = work;
  const cells = () => scattered(size, size - 1 - ((round >> 1) % size));
  function changed(): boolean {
    for (const at of cells()) {
      for (const value of work.otherValues(work.get(at))) {
        if (!work.canSet(at, value)) continue;
        work.set(at, value);
        return true;
      }
    }
    return false;
  }
  if (round % 2 === 0 && changed()) return;
  for (const at of cells()) {
    const next = (at + 1) % size;
    const [a, b] = [work.get(at), work.get(next)];
    if (a === b || !work.allows(at, b) || !work.allows(next, a)) continue;
    work.set(at, b);
    work.set(next, a);
    return;
  }
}
