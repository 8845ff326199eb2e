import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import type { FormatTree } from "../format/tree.ts";
import { InputError } from "../input-error.ts";
import { placeOf, withoutBom } from "../text.ts";
import { oneLine, quoted, wordName } from "../words.ts";
import { meaningMistakes } from "./meaning-mistakes.ts";
import type { Mistake } from "./mistake.ts";
import { formatSchema } from "./schema.ts";
import { shapeMistake } from "./shape-mistake.ts";
import { treeOfVersion1 } from "./to-tree.ts";

/** No format nests further than 5, and the parser recurses. */
const DEEPEST = 32;

const SYNTAX_FIXES: Record<string, string> = {
  CommaExpected: "a comma",
  ColonExpected: "a colon",
  CloseBraceExpected: 'a closing "}"',
  CloseBracketExpected: 'a closing "]"',
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote on this line",
};

/** Reads a JSON format file, or throws an `InputError` with the place of its first mistake. */
export function parseVersion1(file: string): FormatTree {
  const text = withoutBom(file).replaceAll("\u00a0", " ");
  const tree = parseJson(text);

  const refuse = ({ path, fix }: Mistake): never => {
    const place = placeOf(text, nearestNode(tree, path).offset);
    throw new InputError(place, `${pathName(path)} ${fix}`);
  };
  const parsed = formatSchema.safeParse(getNodeValue(tree), { reportInput: true });
  if (!parsed.success) return refuse(shapeMistake(parsed.error.issues));
  for (const mistake of meaningMistakes(parsed.data)) refuse(mistake);
  return treeOfVersion1(parsed.data);
}

function parseJson(text: string): Node {
  const refuse = (offset: number, reason: string): never => {
    throw new InputError(placeOf(text, offset), reason);
  };
  // JSON lets a repeated key silently replace the first, which would drop a number from a line.
  const keysByDepth: Set<string>[] = [];
  const enter = (offset: number) => {
    if (keysByDepth.push(new Set()) > DEEPEST) refuse(offset, "this is nested too deeply");
  };
  const leave = () => keysByDepth.pop();
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, offset) {
      const keys = keysByDepth[keysByDepth.length - 1];
      if (keys.has(key)) refuse(offset, `the key ${quoted(key)} is here twice; rename one`);
      // The schema would drop this one key without a word.
      if (key === "__proto__")
        refuse(offset, "a name should be a letter followed by letters, digits or _");
      keys.add(key);
    },
  });

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (tree && errors.length === 0) return tree;
  const { error, offset } = errors[0];
  const expected = SYNTAX_FIXES[printParseErrorCode(error)] ?? "JSON, with text in double quotes";
  return refuse(offset, `expected ${expected}, found ${wordName(text.slice(offset, offset + 99))}`);
}

function nearestNode(tree: Node, path: readonly PropertyKey[]): Node {
  if (path.length === 0) return tree;
  const node = findNodeAtLocation(tree, path as (string | number)[]);
  return node ?? nearestNode(tree, path.slice(0, -1));
}

function pathName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return oneLine(steps.join("").slice(1)) || "the file";
}
