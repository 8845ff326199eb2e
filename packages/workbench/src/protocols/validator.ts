import { toText } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import { excerpt } from "./excerpt.ts";
import { KATTIS_EXIT, type ProcessEnd, showsCrash } from "./exit.ts";

/** Many validators refuse an input with `assert`, which looks like a crash in every language. */
const ASSERTION = /^(Exception in thread .*)?\S*AssertionError\b|\bassertion\b.*\bfailed/im;
/** From here up, the codes are a shell's: it could not start the command, or that was killed. */
const SHELL_TROUBLE = 126;

const shown = (text: string) => excerpt(text, { lines: 20, characters: 2000 }).trimEnd();

/** Why the validator refuses an input, if it does. A crash says nothing of the input, and is thrown. */
export function asRefusal(
  run: (input: string) => Promise<ProcessEnd>,
): (input: string) => Promise<string | undefined> {
  return async (input) => {
    const result = await run(input);
    const { status, stderr, output, failure, cutOff } = result;
    if (status === 0 || status === KATTIS_EXIT.accepted) return undefined;
    const said = shown(stderr || toText(output));
    const details = said && `:\n${said}`;
    const isRefusal =
      status === KATTIS_EXIT.rejected ||
      ASSERTION.test(stderr) ||
      // 255 is `return -1`.
      (!showsCrash(result) && status !== null && (status < SHELL_TROUBLE || status === 255));
    if (isRefusal || cutOff) return `the validator refuses it${details}`;
    throw new SetupError(
      [
        `the validator crashed; it ${failure?.reason}${details}`,
        `Its input was:\n${shown(input)}`,
        "To refuse an input, it should exit with a code such as 1, or fail an assert.",
      ].join("\n"),
    );
  };
}
