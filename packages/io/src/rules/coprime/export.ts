import type { Expr } from "../../format/index.ts";
import type { RuleWriter } from "../validator.ts";
import { tableOf } from "./check.ts";

export function write(values: readonly Expr[], out: RuleWriter): void {
  const region = tableOf(values);
  if (region) out.require(`coprime(${out.region(region)}.cells)`);
  else out.require(`coprime(${out.list(values.map(out.value))})`, values);
}
