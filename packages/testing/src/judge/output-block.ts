// What an `output` block can tell, before any output is read.
import {
  allLines,
  type Branch,
  bareName,
  type Either,
  type FormatTree,
  LINES,
  type OutputTree,
  type Settings,
  timesOf,
  variablesIn,
} from "@gridsmith/io";

/** How many outputs are right; "rules" is whichever meet the block. */
export type Answers = NonNullable<Settings["answers"]> | "rules";

export function answersOf({ settings, output }: FormatTree, given?: Settings["answers"]): Answers {
  return given ?? settings.answers ?? (output?.rules.length ? "rules" : "one");
}

/** Those on which an output has to go the answer's way: all, but in a list whose length it chooses. */
export function tiedEithers(output: OutputTree): Either[] {
  return allLines(output).filter(
    (line): line is Either =>
      line.kind === "either" &&
      line.choice.scope.every(({ count }) => {
        const times = timesOf(count);
        return !count || (times && variablesIn(times).every(({ printed }) => !printed));
      }),
  );
}

export function needsAnswer(output: OutputTree): boolean {
  return tiedEithers(output).length > 0 || output.rules.some(({ asInAnswer }) => asInAnswer);
}

/** Whether a branch shows something that can be right on its own, as a bare "No" or a best value cannot. */
export function isConstruction({ rules }: OutputTree, { body }: Branch): boolean {
  const compared = rules.map(({ asInAnswer }) => asInAnswer && bareName(asInAnswer));
  return LINES.reads(body).some((name) => !name.implicit && !compared.includes(name));
}
