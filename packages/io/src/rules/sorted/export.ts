import type { Region, Rule } from "../../format/index.ts";
import type { RuleWriter } from "../validator.ts";

export function write(region: Region, out: RuleWriter, { spans }: Rule): void {
  const test = spans ? `${out.memory(region.variable, "Rising")}.goes_on` : "never_falls";
  out.require(`${test}(${out.region(region)})`);
}
