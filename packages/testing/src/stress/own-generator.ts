import { counted, InputError } from "@gridsmith/io";
import { runOnce } from "../judge/index.ts";
import type { Problem } from "../problem.ts";
import { SetupError } from "../setup-error.ts";
import { type Draft, readDraft } from "./draft.ts";
import type { StressOptions } from "./options.ts";
import type { InputOrigin } from "./origin.ts";

/** A generator that has given nothing usable in this many tries is not going to. */
const MOST_FAULTS_AT_FIRST = 20;

/** The user's generator, whose inputs are used only if the format accepts them. */
export class OwnGenerator {
  private readonly problem: Problem;
  private readonly generate: NonNullable<StressOptions["generator"]>;
  private firstFault = "";
  private faults = 0;
  private successes = 0;

  constructor(problem: Problem, generate: NonNullable<StressOptions["generator"]>) {
    this.problem = problem;
    this.generate = generate;
  }

  async draft(seed: number, origin: InputOrigin): Promise<Draft | undefined> {
    const { output, failure, cutOff, stderr } = await runOnce(() => this.generate(seed), "");
    if (cutOff) return undefined;
    const lastWords = stderr?.trim().split("\n").at(-1);
    if (failure)
      return this.fault(
        `with seed ${seed} it ${failure.reason}${lastWords ? `: ${lastWords}` : ""}`,
      );
    try {
      const draft = readDraft(this.problem, output, origin, `your generator with seed ${seed}`);
      this.successes++;
      return draft;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.fault(`with seed ${seed}, ${error.message}`);
    }
  }

  warnings(): string[] {
    if (this.faults === 0) return [];
    return [
      `${counted(this.faults, "run")} of the generator gave no legal input: ${this.firstFault}`,
    ];
  }

  private fault(reason: string): undefined {
    this.firstFault ||= reason;
    if (++this.faults < MOST_FAULTS_AT_FIRST || this.successes > 0) return undefined;
    throw new SetupError(`the generator gives no legal input: ${this.firstFault}`);
  }
}
