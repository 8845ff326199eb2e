import type { Position } from "@gridsmith/engine";
import { type Case, counted, grouped, OutputError, quoted, writeLine } from "@gridsmith/io";
import { highlight, type Picture, trace } from "@gridsmith/picture";
import type { AnswerFormat } from "../problem.ts";
import { walkCells } from "./walk-letters.ts";

/** Steps as the letters L, R, U and D, or undefined for "there is no path". */
export type WalkAnswer = string | undefined;

interface WalkOptions<C extends Case> {
  start(testCase: C): Position;
  /** What the walk is drawn on. */
  ground(testCase: C): Picture;
}

/** `NO`, or three lines: `YES`, the number of steps, and their letters. Needs a `judge`. */
export function walkAnswer<C extends Case>({
  start,
  ground,
}: WalkOptions<C>): AnswerFormat<C, WalkAnswer> {
  return {
    path: { none: "NO", start },

    write(out, letters) {
      out.text(letters === undefined ? "NO\n" : "YES\n");
      if (letters === undefined) return;
      writeLine(out, [letters.length]);
      out.text(letters);
      out.endLine();
    },

    read(output) {
      const word = output.oneOf(["YES", "NO"], false);
      output.endLine();
      if (word === "NO") return undefined;
      const length = output.integer("the path's length");
      output.endLine();
      if (length === 0) {
        output.allowBlankLine();
        return "";
      }
      if (length < 0) throw new OutputError("WA", `a path cannot have ${length} steps`);
      const letters = output.word("the path");
      const odd = letters.search(/[^LRUD]/);
      if (odd >= 0) output.fail(`L, R, U or D as step ${odd + 1}`, quoted(letters.slice(odd)));
      if (letters.length !== length) {
        const steps = counted(letters.length, "step");
        throw new OutputError(
          "WA",
          `the length is given as ${grouped(length)}, but the path has ${steps}`,
        );
      }
      output.endLine();
      return letters;
    },

    compare: (given, right) => (given === right ? undefined : { reason: "the paths differ" }),

    toJson: (letters) => ({
      possible: letters !== undefined,
      ...(letters !== undefined && { length: letters.length, path: letters }),
    }),

    draw(testCase, letters, fault) {
      if (letters === undefined) return undefined;
      const taken = fault?.at === undefined ? letters : letters.slice(0, fault.at + 1);
      const cells = walkCells(start(testCase), taken);
      const meaning = taken === letters ? "the path" : "the path, up to the fault";
      const picture = trace(ground(testCase), [{ cells, tone: "route", meaning }]);
      return highlight({ ...picture, subject: cells[0] }, fault?.cells ?? [], {
        tone: "wrong",
        meaning: "at fault",
      });
    },
  };
}
