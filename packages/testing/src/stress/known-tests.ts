import { InputError, oneLine } from "@gridsmith/io";
import { casesOf, KnownLegal } from "../outcome/index.ts";
import type { Problem } from "../problem.ts";
import { type Draft, madeBy, readDraft } from "./draft.ts";
import type { KnownTest } from "./options.ts";

/** The tests that were there before the search, each read once it is needed. */
export class KnownTests {
  readonly warnings: string[] = [];
  private readonly problem: Problem;
  private readonly tests: readonly KnownTest[];
  private readonly drafts = new Map<number, Draft | undefined>();

  constructor(problem: Problem, tests: readonly KnownTest[] | undefined) {
    this.problem = problem;
    this.tests =
      tests ??
      (problem.samples ?? []).map(({ input, output }, index) => ({
        name: `sample ${index + 1}`,
        input,
        answer: output,
      }));
  }

  get count(): number {
    return this.tests.length;
  }

  /** The samples, and then earlier counterexamples. */
  opening(): Draft[] {
    return [...this.allOf("sample"), ...this.allOf("kept")];
  }

  /** What these tests, and any `more`, show of which inputs are legal. */
  knownLegal(...more: Draft[]): KnownLegal {
    const drafts = this.opening();
    // A format that is only narrower than a sample still makes legal inputs.
    const misfits = drafts
      .filter((draft) => draft.cases.length === 0 && casesOf(this.problem, draft).length === 0)
      .map((draft) => `the input is laid out as ${madeBy(draft)} is, which the format cannot read`);
    const { format } = this.problem;
    const doubts = { ...format.doubts, unstated: [...format.doubts.unstated, ...misfits] };
    return new KnownLegal({ ...format, doubts }, [...drafts, ...more]);
  }

  numbersOf(wanted: KnownTest["kind"]): number[] {
    return this.tests.flatMap(({ kind = "sample" }, number) => (kind === wanted ? number : []));
  }

  allOf(kind: KnownTest["kind"]): Draft[] {
    return this.numbersOf(kind).flatMap((number) => this.at(number) ?? []);
  }

  at(number: number): Draft | undefined {
    if (!this.drafts.has(number)) this.drafts.set(number, this.tests[number] && this.read(number));
    return this.drafts.get(number);
  }

  private read(number: number): Draft | undefined {
    const { name, input, answer, kind = "sample" } = this.tests[number];
    const origin = { theme: "test", side: 0, number, mutations: [] };
    try {
      return { ...readDraft(this.problem, input, origin, oneLine(name)), answer };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A catalogue problem's sample is legal, so it is the rules added for this run that it breaks.
      if (kind === "sample" && this.problem.solver) return undefined;
      const fate =
        kind === "sample"
          ? "is not legal by the format"
          : "was left out, as it is not legal by the format";
      this.warnings.push(`${oneLine(name)} ${fate}: ${error.message}`);
      // A sample is the judge's own word, so it is the format that is in doubt.
      if (kind !== "sample") return undefined;
      const extent = { cells: input.length, totalCells: input.length, largestNumber: 0 };
      return {
        origin,
        cases: [],
        input,
        extent,
        strategies: [[oneLine(name)]],
        answer,
        isOwn: true,
      };
    }
  }
}
