import { catalogue, describeProblem } from "@gridsmith/problems";
import { byTechnique } from "@gridsmith/problems/directory";
import { EXIT } from "../system/errors.ts";
import { inColumns, print, printJson } from "../system/terminal.ts";
import type { LIST } from "../verbs/answering.ts";
import type { ArgsOf } from "../verbs/verb.ts";

export function run({ json }: ArgsOf<typeof LIST>): number {
  if (json) {
    printJson(catalogue.map(describeProblem));
    return EXIT.fine;
  }
  // Each line still starts with its problem's id, for scripts that cut it out.
  const groups = byTechnique(catalogue).map(([technique, problems]) =>
    problems.map(({ id, aliases, source }) => [id, technique, aliases.join(", "), source]),
  );
  const rows = groups.flatMap((group, at) => (at > 0 ? [["", "", "", ""], ...group] : group));
  print(inColumns([["problem", "technique", "aliases", "source"], ...rows]));
  return EXIT.fine;
}
