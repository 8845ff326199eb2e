import { shrinkInput } from "@gridsmith/testing/stress";
import { inFile } from "../system/errors.ts";
import { displayName, readWhole } from "../system/inputs.ts";
import { type HuntArgs, hunt } from "./stress-hunt.ts";

export function run(given: HuntArgs & { readonly input: string }): Promise<number> {
  const input = readWhole(given.input);
  return hunt(given, undefined, async ({ problem }, _workspace, program, options) => {
    return shrinkInput(problem, program, input, options).catch((error) => {
      throw inFile(displayName(given.input), error);
    });
  });
}
