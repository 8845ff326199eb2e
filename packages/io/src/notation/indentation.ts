import { mistake, type Token } from "../syntax/tokens.ts";

/** A layout line, with the lines that are indented below it. */
export interface Nested {
  readonly tokens: readonly Token[];
  readonly depth: number;
  readonly children: Nested[];
}

const DEEPEST = 8;
const TAB = 8;

/** How far a line is indented. A tab goes to the next multiple of eight. */
export function indentOf(text: string): number {
  const [spaces] = /^\s*/.exec(text) as string[];
  return [...spaces].reduce((width, char) => width + (char === "\t" ? TAB - (width % TAB) : 1), 0);
}

export function nest(lines: readonly { tokens: readonly Token[]; indent: number }[]): Nested[] {
  const top: Nested[] = [];
  const open = [{ indent: lines[0]?.indent ?? 0, siblings: top }];
  for (const { tokens, indent } of lines) {
    const [{ origin }] = tokens;
    const above = open[open.length - 1];
    const parent = above.siblings.at(-1);
    if (parent && indent > above.indent) open.push({ indent, siblings: parent.children });
    while (open.length > 1 && indent < open[open.length - 1].indent) open.pop();
    const level = open[open.length - 1];
    if (level.indent !== indent)
      mistake(origin, "this line is indented as none above it is; line it up");
    if (open.length > DEEPEST + 1)
      mistake(origin, `this is nested too deeply: the limit is ${DEEPEST} blocks`);
    level.siblings.push({ tokens, depth: open.length - 1, children: [] });
  }
  return top;
}
