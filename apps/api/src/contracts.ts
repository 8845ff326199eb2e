import * as z from "zod";

export type OperationName = "solve" | "explain" | "validate" | "check" | "generate" | "infer";
/** What an operation works on: a problem of the catalogue, or a format that the client sends. */
export type Subject = "problem" | "format";
export type ReplyFormat = "text" | "json" | "svg";

export const MEDIA_TYPES: Record<ReplyFormat, string> = {
  text: "text/plain",
  json: "application/json",
  svg: "image/svg+xml",
};

/** What any operation can be asked with, from its query and its body together. */
export interface OperationArgs {
  readonly input: string | Uint8Array;
  readonly output: string;
  readonly answer?: string;
  readonly case?: number;
  readonly query?: number;
  readonly seed?: number;
  readonly strict?: boolean;
  /** What to answer with. */
  readonly format?: ReplyFormat;
  /** What a body calls `format`, where the subject is one. */
  readonly formatText: string;
  readonly statement?: string;
  readonly samples?: readonly (string | { input: string; answer?: string; output?: string })[];
}

export interface Contract {
  readonly operation: OperationName;
  readonly subject: Subject;
  readonly summary: string;
  /** What a body that is not labelled as JSON is taken for. */
  readonly plainBody: "input" | "json";
  /** The first is the reply to such a body. */
  readonly formats: readonly ReplyFormat[];
  readonly query: z.ZodObject;
  readonly body: z.ZodObject;
}

const input = z.string().describe("Contest text");
const whichCase = z.int().min(1).describe("Which case; the default is 1");
const whichQuery = z.int().min(1).describe("Which of its queries, if any; the default is 1");
const seed = z
  .int()
  .min(0)
  .max(2 ** 32 - 1)
  .describe("The default is 1");
const formatText = z.string().describe("The text of a format file");
const sample = z.union([
  input,
  z.strictObject({ input, answer: z.string().optional(), output: z.string().optional() }),
]);
const strict = z.boolean().describe("Make stray whitespace a format error");

/** A query holds only text. `z.coerce` would take "" for 0 and "false" for true. */
const inQuery = (schema: z.ZodType) =>
  z.preprocess(
    (text) => (/^(0|[1-9]\d*|true|false)$/.test(String(text)) ? JSON.parse(String(text)) : text),
    schema,
  );

function contract(
  about: Omit<Contract, "query" | "body">,
  texts: z.ZodRawShape,
  options: Record<string, z.ZodType> = {},
): Contract {
  const format = z
    .enum(about.formats)
    .optional()
    .describe("What to answer with, whatever the headers say");
  const optional = (read: (schema: z.ZodType) => z.ZodType) =>
    Object.fromEntries(
      Object.entries(options).map(([name, schema]) => [name, read(schema).optional()]),
    );
  return {
    ...about,
    body: z.strictObject({
      ...texts,
      ...optional((schema) => schema),
      ...(about.subject === "problem" && { format }),
    }),
    query: z.strictObject({ ...optional(inQuery), format }),
  };
}

const OF_PROBLEM = { subject: "problem", plainBody: "input", formats: ["text", "json"] } as const;
const OF_FORMAT = { subject: "format", plainBody: "json", formats: ["text", "json"] } as const;
const DRAWN = ["text", "json", "svg"] as const;
const VALIDATE = {
  operation: "validate",
  summary: "Whether an input is legal, to the byte",
} as const;
const GENERATE = { operation: "generate", summary: "One legal input", plainBody: "json" } as const;
const CHECK = {
  operation: "check",
  summary: "Whether an output is right, and if not, why",
  plainBody: "json",
  formats: ["json", "text"],
} as const;
const judged = {
  input,
  output: z.string().describe("The output to judge"),
  answer: z.string().optional().describe("The jury's output, which is judged too"),
};

export const CONTRACTS: readonly Contract[] = [
  contract(
    { ...OF_PROBLEM, operation: "solve", summary: "The answers, in the judge's format" },
    { input },
  ),
  contract(
    { ...OF_PROBLEM, operation: "explain", summary: "How one answer comes about", formats: DRAWN },
    { input },
    { case: whichCase, query: whichQuery },
  ),
  contract({ ...OF_PROBLEM, ...VALIDATE }, { input }),
  contract({ ...OF_PROBLEM, ...CHECK }, judged, { strict }),
  contract({ ...OF_PROBLEM, ...GENERATE }, {}, { seed }),
  contract(
    {
      ...OF_FORMAT,
      operation: "infer",
      summary: "A format file, from a statement, samples or both",
    },
    {
      statement: z.string().optional().describe("HTML or text"),
      samples: z.array(sample).optional().describe("Inputs, beside those in the statement"),
    },
  ),
  contract({ ...OF_FORMAT, ...VALIDATE }, { format: formatText, input }),
  contract({ ...OF_FORMAT, ...CHECK }, { format: formatText, ...judged }, { strict }),
  contract({ ...OF_FORMAT, ...GENERATE }, { format: formatText }, { seed }),
  contract(
    { ...OF_FORMAT, operation: "explain", summary: "One case of an input, drawn", formats: DRAWN },
    { format: formatText, input },
    { case: whichCase },
  ),
];

/** As OpenAPI writes it. */
export function pathOf({ subject, operation }: Contract): string {
  return `/v1/${subject === "problem" ? "problems/{id}" : "formats"}/${operation}`;
}
