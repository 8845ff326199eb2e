import {
  CaseReader,
  CaseTooLargeError,
  type Input,
  InputError,
  type InputRules,
  type Place,
} from "@gridsmith/io";

export type Validation =
  | { readonly valid: true; readonly cases: number }
  | ({ readonly valid: false; readonly message: string } & Place);

/** Whether a judge could have written this input, to the byte. Throws if it is too large to tell. */
export function validateInput(rules: InputRules, input: Input): Validation {
  try {
    const reader = new CaseReader(rules, input, { strict: true });
    while (reader.next());
    return { valid: true, cases: reader.count };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof CaseTooLargeError) throw error;
    const { message, line, column } = error;
    return { valid: false, message, line, column, case: error.case };
  }
}
