import { named, type Variable } from "../../format/index.ts";
import type { RuleWriter } from "../validator.ts";

export function write(names: readonly Variable[], out: RuleWriter): void {
  const seen = out.memory(names[0], "Seen", "case");
  for (const name of names)
    out.require(`${seen}.is_new(${out.list([out.value(named(name))])})`, [named(name)], [name]);
}
