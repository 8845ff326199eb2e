import { NAME, phrase } from "../formula/phrases.ts";
import { scalarName } from "./names.ts";

const TYPE = String.raw`\d|[A-Za-z]+|[-+?!*]`;
const SHORT = String.raw`[A-Za-z]{1,3}\d?(?:_\{[^}]*\})?`;
const QUOTED = phrase.g`‹(${TYPE})((?: ${NAME})*) ?›`;
const BARE = phrase.gm`(?:^|(?<=: |\bor |either |form |format ))‹?(\d|[A-Z]+|[-+?!])›?((?: (?!(?:if|is|or|to|and|for|the|in|of|on|as)\b)${SHORT}(?![\w-]))+)(?= ?$| ?[-—:(,.;]| or | means| which)`;

export function formOf(words: readonly string[]): string[] {
  return words.map((text, at) => {
    const [, word = text, subscript] = /^(\w+?)_\{(.*)\}$/.exec(text) ?? [];
    return at === 0 && subscript === undefined ? text : scalarName({ word, subscript }, true);
  });
}

/** The spelled-out forms of a line, such as `1 x y` and `"dir len"`, one for each first word. */
export function findForms(text: string): string[][] {
  const forms = new Map<string, string[]>();
  for (const [, type = "", rest = ""] of [...text.matchAll(QUOTED), ...text.matchAll(BARE)]) {
    if (rest !== "" && !forms.has(type)) forms.set(type, formOf([type, ...rest.trim().split(" ")]));
  }
  return [...forms.values()];
}
