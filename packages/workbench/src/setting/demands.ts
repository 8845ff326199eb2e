import { listed, oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import type { Demand } from "../folder/folder.ts";
import { TESTLIB_LABEL } from "../protocols/checker.ts";
import { OMISSION } from "../protocols/excerpt.ts";
import type { Flaw, Standing } from "./flaws.ts";
import type { Jury } from "./jury.ts";
import type { VerifiedTest } from "./verify-test.ts";

/** The first thing that a package asks of a solution, and that it does not do. */
export function unmetDemand(
  standing: Standing,
  demands: readonly Demand[],
  tests: readonly VerifiedTest[],
  judges: Jury["judges"],
): Flaw | undefined {
  const reason = demands.map((demand) => shortfall(standing, demand, tests, judges)).find(Boolean);
  return reason ? { kind: "unmet", solution: standing.name, reason } : undefined;
}

function shortfall(
  { name, score }: Standing,
  { place, permitted, required, score: range, message }: Demand,
  tests: readonly VerifiedTest[],
  { checker, runsAreRuled }: Jury["judges"],
): string | undefined {
  const where = place ? ` on ${place.name}` : "";
  const results = tests
    .filter((test) => place?.tests.test(test.name) ?? true)
    .flatMap((test) =>
      test.results.flatMap((result) => (result.solution === name ? { ...result, test } : [])),
    );
  const barred = permitted && results.find(({ verdict }) => !permitted.includes(verdict));
  if (barred) {
    return `may only get ${listed(permitted, "or")}${where}, but gets ${barred.verdict} on ${barred.test.name}`;
  }
  if (required && !results.some(({ verdict }) => required.includes(verdict))) {
    return `should get ${listed(required, "or")}${where}, and never does`;
  }
  const isSaid = (words: string) => results.some(({ reason }) => reason.includes(words));
  const wanted = message?.trim().replace(TESTLIB_LABEL, "");
  if (message && !(wanted && isSaid(wanted))) {
    if (wanted && (checker || runsAreRuled) && !isSaid(OMISSION))
      return oneLine(`should get the message "${message}"${where}, and never does`);
    throw new SetupError(
      `cannot check the message that submissions.yaml asks of ${oneLine(name)}: only short messages of the package's own output validator are read, without an opening such as "wrong answer"`,
    );
  }
  if (!range || !score) return undefined;
  const groups = score.groups.filter((group) => place?.tests.test(`secret/${group.name}`) ?? true);
  const points = groups.reduce((sum, group) => sum + group.points, 0);
  const [least, most] = range;
  if (points > least - 1e-6 && points < most + 1e-6) return undefined;
  return `should score ${least === most ? least : `${least} to ${most}`}${where}, but scores ${points}`;
}
