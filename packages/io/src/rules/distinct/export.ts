import type { Region, Rule } from "../../format/index.ts";
import type { RuleWriter } from "../validator.ts";

export function write(regions: readonly Region[], out: RuleWriter, { spans }: Rule): void {
  const test = spans ? `${out.memory(regions[0].variable, "Seen")}.is_new` : "distinct";
  out.require(`${test}(${out.list(regions.map(out.region))})`);
}
