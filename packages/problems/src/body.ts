import { type Case, type NotationCase, parseNotation } from "@gridsmith/io";
import type { WholeProblem } from "@gridsmith/testing";
import type { Heading } from "./names.ts";

/** All of a problem but its heading. It is loaded only when the problem is used. */
export type Body<C extends Case = Case, A = unknown> = Omit<WholeProblem<C, A>, keyof Heading>;

type CaseIn<Notation extends string> = Extract<NotationCase<Notation>, Case>;

/** Reads the notation, and holds the other parts to the type of case that it gives. */
export function defineBody<Notation extends string, A>({
  notation,
  ...parts
}: { readonly notation: Notation } & Omit<Body<CaseIn<NoInfer<Notation>>, A>, "format">): Body {
  return { ...parts, format: parseNotation(notation) };
}
