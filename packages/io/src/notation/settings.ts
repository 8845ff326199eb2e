import type { Settings } from "../format/tree.ts";
import { suggestion } from "../syntax/expressions.ts";
import { mistake } from "../syntax/tokens.ts";
import { listed, quoted } from "../words.ts";

interface Setting {
  readonly key: keyof Settings | "version";
  /** Reads on from "takes". */
  readonly takes: string;
  parse(text: string): unknown;
}

const between = (min: number, max: number) => (text: string) =>
  /^[\d.]+(e[-+]?\d+)?$/i.test(text) && Number(text) >= min && Number(text) <= max
    ? Number(text)
    : undefined;
const oneOf =
  (...words: string[]) =>
  (text: string) =>
    words.find((word) => word === text);

const SETTINGS = new Map<string, Setting>([
  [
    "version",
    {
      key: "version",
      takes: "2, the only version of the notation that this release knows",
      parse: oneOf("2"),
    },
  ],
  [
    "time-limit",
    {
      key: "timeLimit",
      takes: "seconds as a bare number, such as 2",
      parse: between(0.001, 86_400),
    },
  ],
  [
    "memory-limit",
    { key: "memoryLimit", takes: "MiB as a bare number, such as 256", parse: between(1, 2 ** 20) },
  ],
  ["letter-case", { key: "letterCase", takes: "any or exact", parse: oneOf("any", "exact") }],
  [
    "tolerance",
    { key: "tolerance", takes: "a number from 0 to 1, such as 1e-6", parse: between(0, 1) },
  ],
  ["answers", { key: "answers", takes: "many or one", parse: oneOf("many", "one") }],
]);

/** If the line starts `word:`, adds its setting and gives its comment. */
export function parseSetting(
  text: string,
  line: number,
  settings: Record<string, unknown>,
): string | undefined {
  const match = /^(\s*)([A-Za-z][\w-]*)(\s*:\s*)(.*)/s.exec(text);
  if (!match) return undefined;
  const [, indent, name, colon, rest] = match;
  const origin = { line, column: indent.length + 1 };
  const setting = SETTINGS.get(name);
  if (!setting) {
    const names = [...SETTINGS.keys()];
    mistake(
      origin,
      `there is no setting ${quoted(name)}; ${suggestion(name, names) ?? `there are ${listed(names, "and")}`}`,
    );
  }
  if (setting.key in settings) mistake(origin, `${name} is set twice; remove one`);
  const [written, ...comment] = rest.split("//");
  settings[setting.key] =
    setting.parse(written.trim()) ??
    mistake(
      { line, column: origin.column + name.length + colon.length },
      `${name} takes ${setting.takes}, not ${quoted(written.trim())}`,
    );
  return comment.join("//").trim();
}
