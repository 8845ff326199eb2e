import * as z from "zod/mini";
import type { JsonFormat } from "./format.ts";

// Every message ends a sentence that starts with the place, and says how to put it right.
const SAFE = Number.MAX_SAFE_INTEGER;

function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const name = () =>
  z
    .string('should be a name, such as "board"')
    .check(
      z.regex(
        /^[A-Za-z]\w*$/,
        "should be a letter followed by letters, digits or _, with no arithmetic",
      ),
    );

const whole = () =>
  z.int({
    error: ({ input }) =>
      typeof input === "number" && Math.abs(input) > SAFE
        ? `cannot be held exactly; keep it between -${SAFE} and ${SAFE}`
        : "should be a whole number",
  });

const size = () =>
  z.union([whole(), name()], "should be a whole number or the name of an earlier number");

const bounds = () => z.tuple([size(), size()], "should be [min, max], such as [1, 100]");

const ints = z.strictObject({
  ints: described(
    z.record(name(), bounds(), 'should give each name its bounds, such as { "n": [1, 100] }'),
    "One line of named whole numbers, each with [min, max].",
  ),
  lines: described(z.optional(size()), "How many times the line repeats."),
});

const grid = z.strictObject({
  grid: described(name(), "Names a block of rows of characters."),
  rows: size(),
  cols: size(),
  cells: described(
    z
      .string('should list the symbols, such as ".#"')
      .check(z.regex(/^[!-~]+$/, 'should list visible ASCII symbols without spaces, such as ".#"')),
    "The symbols of a cell. Shrinking moves towards the first.",
  ),
  exactly: described(
    z.optional(z.record(z.string(), size(), 'should give symbols a count, such as { "S": 1 }')),
    "Symbols that appear a fixed number of times.",
  ),
});

const matrix = z.strictObject({
  matrix: described(name(), "Names a block of rows of whole numbers."),
  rows: size(),
  cols: size(),
  values: described(bounds(), "[min, max] of every number."),
});

const closingLine = z
  .string('should be the closing line, such as "0 0"')
  .check(
    z.regex(
      /^[!-~]{1,20}( [!-~]{1,20}){0,7}$/,
      'should be a few words with single spaces, such as "0 0"',
    ),
  );

const framing = z.union(
  [
    z.strictObject({ count: z.tuple([whole(), whole()], "should be [min, max], such as [1, 20]") }),
    z.strictObject({ until: closingLine }),
    z.enum(["single", "eof"]),
  ],
  'should be { "count": [min, max] }, { "until": "0 0" }, "single" or "eof"',
);

const item = z.union(
  [ints, grid, matrix],
  'should have one of the keys "ints", "grid" or "matrix"',
);

export const formatSchema: z.ZodMiniType<JsonFormat> = z.strictObject(
  {
    $schema: z.optional(z.string("should be a path or an address")),
    version: z.literal(1, "should be 1, the only version that this release knows"),
    cases: described(framing, "How the input says where its cases end."),
    case: described(
      z
        .array(item, "should be a list of the lines and blocks of one case")
        .check(z.minLength(1, "should have at least one item")),
      "The lines and blocks of one case, in order.",
    ),
  },
  'should be an object with the keys "version", "cases" and "case"',
);

/** The JSON Schema that editors use to check and complete a format file. */
export function formatJsonSchema(): object {
  return { title: "gridsmith format file", ...z.toJSONSchema(formatSchema, { target: "draft-7" }) };
}
