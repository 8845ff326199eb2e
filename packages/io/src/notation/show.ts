import { type Outline, show } from "../format/index.ts";
import { LINES } from "../layout/index.ts";
import { indent } from "../layout/line.ts";
import { showCount } from "../layout/repeat.ts";

/** A format in the notation: as it was written, if it was. */
export function showNotation({ text, head, cases, body, rules }: Outline): string {
  if (text !== undefined) return text;
  const layout = cases
    ? [...LINES.show(head), `cases ${showCount(cases)}`, ...indent(LINES.show(body))]
    : LINES.show(body);
  const lines: string[] = [];
  for (const [at, rule] of rules.entries()) {
    const { comparison: own } = rule;
    const chains = own && rules[at - 1]?.comparison?.right === own.left;
    lines.push(chains ? `${lines.pop()} ${own.sign} ${show(own.right)}` : rule.text);
  }
  return `${[...layout, "", ...lines].join("\n").trimEnd()}\n`;
}
