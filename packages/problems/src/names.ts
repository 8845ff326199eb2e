import { quoted } from "@gridsmith/io";
import type { ProblemText } from "@gridsmith/testing";
import { closestMatch } from "leven";

/** What lists show of a problem, and what it is found by. Its id is its folder's name. */
export type Heading = Pick<ProblemText, "id" | "aliases" | "title" | "source" | "technique">;

/** A name that is neither an id nor an alias. The message suggests the nearest one. */
export class UnknownProblemError extends Error {
  override readonly name: string = "UnknownProblemError";
}

/** The problem with this id or alias, in any letter case. */
export function findNamed<T extends Heading>(catalogue: readonly T[], name: string): T {
  const wanted = name.toLowerCase();
  const found = catalogue.find(({ id, aliases }) => id === wanted || aliases.includes(wanted));
  if (found) return found;

  const names = catalogue.flatMap(({ id, aliases }) => [id, ...aliases]);
  const guess =
    closestMatch(wanted, names, { maxDistance: 3 }) ??
    names.find((known) => wanted.length > 2 && known.includes(wanted));
  const advice = guess
    ? `did you mean "${guess}"?`
    : `the problems are ${catalogue.map(({ id }) => id).join(", ")}`;
  throw new UnknownProblemError(`there is no problem ${quoted(name)}; ${advice}`);
}
