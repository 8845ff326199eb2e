import * as z from "zod";
import type { OperationName } from "./contracts.ts";

const caseNumber = z.int().min(1);
const strings = z.array(z.string());
const warnings = strings.describe("What was forgiven in the input but may be a mistake");

const cell = z.strictObject({
  label: z.string(),
  tone: z.string(),
  marked: z.boolean().optional(),
});

const position = z.strictObject({ row: z.int(), col: z.int() });

const path = z.strictObject({
  cells: z.array(position).describe("Counted from 0"),
  tone: z.string(),
  meaning: z.string(),
});

const graph = z.strictObject({
  vertices: z.array(z.strictObject({ label: z.string(), note: z.string().optional() })),
  edges: z
    .array(z.strictObject({ from: z.int(), to: z.int(), label: z.string().optional() }))
    .describe("Their ends are places among the vertices, counted from 0"),
  isDirected: z.boolean(),
});

const picture = z
  .strictObject({
    cells: z.array(z.array(cell)),
    legend: z.array(cell.extend({ meaning: z.string() })),
    paths: z.array(path).optional(),
    subject: position.optional().describe("The cell that the picture is about, counted from 0"),
    graph: graph.optional().describe("In place of cells"),
  })
  .meta({ id: "Picture" });

const answerPart = z.union([z.number(), z.boolean(), z.string(), z.array(z.number()), strings]);

const shownAnswer = z.strictObject({ text: z.string().optional(), picture: picture.optional() });

const problem = z
  .strictObject({
    id: z.string(),
    aliases: strings,
    title: z.string(),
    source: z.string(),
    technique: z.string().describe("What the problem teaches"),
    timeLimit: z.number().describe("The judge's limit, in seconds"),
    statement: strings.describe("Paragraphs"),
    notation: z.string().describe("The layout and limits of its input, as a format file"),
    samples: z.array(z.strictObject({ input: z.string(), output: z.string() })),
  })
  .meta({ id: "Problem" });

/** The JSON that each route answers with. */
export const REPLIES: Record<
  OperationName | "health" | "problem" | "problems" | "error",
  z.ZodType
> = {
  health: z.strictObject({ status: z.literal("ok") }),
  problem,
  problems: z.array(problem),
  solve: z.strictObject({
    problem: z.string(),
    cases: z.array(
      z.strictObject({
        case: caseNumber,
        answer: z.record(z.string(), answerPart),
        text: z.string(),
      }),
    ),
    output: z.string().describe("All the answers in the judge's format"),
    warnings,
  }),
  explain: z.strictObject({
    problem: z.string(),
    case: caseNumber,
    question: z.string().describe("The task, with the case's own numbers"),
    answer: z.string(),
    steps: z.array(z.strictObject({ text: z.string(), picture: picture.optional() })),
    warnings,
  }),
  validate: z.union([
    z.strictObject({ valid: z.literal(true), cases: z.int() }),
    z.strictObject({
      valid: z.literal(false),
      message: z.string(),
      line: z.int(),
      column: z.int(),
      case: caseNumber.optional(),
    }),
  ]),
  check: z.strictObject({
    verdict: z
      .enum(["AC", "WA", "PE", "FAIL", "DOUBT"])
      .describe("FAIL means that `answer` is wrong, and DOUBT that a format cannot tell"),
    reason: z.string(),
    notes: strings.describe("Whitespace that was forgiven"),
    case: caseNumber.optional().describe("The first wrong case"),
    given: shownAnswer.optional(),
    right: shownAnswer.optional(),
    inputPicture: shownAnswer.shape.picture,
    word: z.int().optional().describe("Word by word: the first that differs, from 1"),
    blame: z.enum(["program", "test"]).optional(),
    about: z
      .enum(["rules", "block", "reference"])
      .optional()
      .describe("Why an output block leaves the verdict open"),
  }),
  generate: z.strictObject({ problem: z.string(), seed: z.int(), input: z.string() }),
  infer: z.strictObject({
    format: z.string().describe("The text of the format file, as the other routes take it"),
    notation: z.string().describe("The same, under the name that the library gives it"),
    title: z.string().optional(),
    samples: z
      .array(z.strictObject({ input: z.string(), answer: z.string().optional() }))
      .describe("Those found in the statement"),
    guessed: strings.describe("The lines that the statement does not bear out"),
    unstated: strings.describe("Sentences that look like rules and were not understood"),
    reasons: z
      .array(
        z.strictObject({
          line: z.int(),
          text: z.string(),
          sentence: z.string().optional(),
          evidence: z.string().optional(),
        }),
      )
      .describe("What each line of the layout and each rule was read from"),
  }),
  error: z
    .strictObject({
      type: z.string(),
      title: z.string(),
      status: z.int(),
      detail: z.string(),
      field: z.literal("format").optional().describe("Present if the place is in the format"),
      line: z.int().optional(),
      column: z.int().optional(),
      case: caseNumber.nullable().optional().describe("Null outside every case"),
    })
    .meta({ id: "ProblemDetails" }),
};
