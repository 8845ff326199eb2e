import { type Case, writeLine } from "@gridsmith/io";
import type { AnswerFormat } from "../problem.ts";

/** One line of whole numbers. `names` maps each one's JSON key to its name in messages. */
export function numberLine(names: Record<string, string>): AnswerFormat<Case, number[]> {
  const labels = Object.values(names);
  return {
    write: writeLine,
    read(output) {
      const numbers = labels.map((label) => output.integer(label));
      output.endLine();
      return numbers;
    },
    compare(given, right) {
      const at = given.findIndex((value, index) => value !== right[index]);
      return at < 0
        ? undefined
        : { reason: `${labels[at]} should be ${right[at]}, not ${given[at]}` };
    },
    toJson: (numbers) =>
      Object.fromEntries(Object.keys(names).map((key, at) => [key, numbers[at]])),
  };
}

/** A line with one whole number, which needs no array made for every case. */
export function oneNumber(key: string, name: string): AnswerFormat<Case, number> {
  const line = numberLine({ [key]: name });
  return {
    write(out, answer) {
      out.integer(answer);
      out.endLine();
    },
    read: (output, testCase) => line.read(output, testCase)[0],
    compare: (given, right) => line.compare([given], [right]),
    toJson: (answer) => line.toJson([answer]),
  };
}

/** A line with one whole number for each of a case's queries. `key` names the list in JSON. */
export function numberPerQuery<C extends Case>(
  key: string,
  queries: (testCase: C) => number,
): AnswerFormat<C, ArrayLike<number>> {
  const name = (at: number) => `the answer to query ${at + 1}`;
  return {
    queries,
    write(out, numbers) {
      for (let at = 0; at < numbers.length; at++) {
        out.integer(numbers[at]);
        out.endLine();
      }
    },
    read: (output, testCase) =>
      Array.from({ length: queries(testCase) }, (_, at) => {
        const number = output.integer(name(at));
        output.endLine();
        return number;
      }),
    compare(given, right) {
      const at = Array.from(given).findIndex((value, index) => value !== right[index]);
      return at < 0
        ? undefined
        : { reason: `${name(at)} should be ${right[at]}, not ${given[at]}`, at };
    },
    toJson: (numbers) => ({ [key]: Array.from(numbers) }),
  };
}
