import type { Grid, Position } from "@gridsmith/engine";
import type { Case, InputRules, OutputReader, Writer } from "@gridsmith/io";
import type { LegendEntry, Palette, Picture, Step } from "@gridsmith/picture";
import type { Random } from "./random.ts";
import { SetupError } from "./setup-error.ts";

export interface Sample {
  readonly input: string;
  /** One right output. */
  readonly output: string;
}

/** What is known of a problem without running anything. */
export interface ProblemText {
  readonly id: string;
  readonly aliases: readonly string[];
  readonly title: string;
  readonly source: string;
  /** The method that solves it, under which lists group it. */
  readonly technique: string;
  /** The judge's limit for one input, in seconds. */
  readonly timeLimit: number;
  /** Paragraphs: the task, and last what to print. */
  readonly statement: readonly string[];
  readonly samples: readonly Sample[];
}

/** Why an answer is wrong, with the cells of its board that are to blame. */
export interface Fault {
  readonly reason: string;
  readonly cells?: readonly Position[];
  /** Which step of a walk, or which line of a list, is at fault, from 0. */
  readonly at?: number;
  /** Where the above gives the right answer away: what to tell someone who is still trying. */
  readonly hint?: Pick<Fault, "reason" | "cells">;
}

export type AnswerJson = Record<string, number | boolean | string | number[] | string[]>;

/** How one case's answer is written and read. */
export interface AnswerFormat<C extends Case, A> {
  write(out: Writer, answer: A): void;
  read(output: OutputReader, testCase: C): A;
  /** The difference between two answers, for a problem with one right answer. */
  compare(given: A, right: A): Fault | undefined;
  toJson(answer: A): AnswerJson;
  /** Present if the answer is a grid, or undefined for "there is none". */
  readonly board?: AnswerBoard<C>;
  /** Present if the answer is a walk, spelt in `LRUD`, or undefined for "there is none". */
  readonly path?: { readonly none: string; start(testCase: C): Position };
  /** Present if the answer has a part for each of the case's queries: how many there are. */
  queries?(testCase: C): number;
  /** Draws an answer that is no board on its case. */
  draw?(testCase: C, answer: A, fault?: Fault): Picture | undefined;
}

export interface AnswerBoard<C extends Case = Case> {
  readonly symbols: string;
  /** `cols` is left out if the answer chooses its own width. */
  shape(testCase: C): { rows: number; cols?: number };
  /** The word for "there is no such grid", if that can be the answer. */
  readonly none?: string;
}

export type BoardAnswer = Grid | undefined;

/** What stands around the answers, as in `Case #1: `. */
export interface Layout {
  readonly label?: { readonly word: string; readonly ownLine: boolean; readonly anyCase: boolean };
  /** Answers have a blank line between them; this is the note about one after the last. */
  readonly blankLineBetween?: { readonly noteIfLast: string };
}

/** Answers a problem in this process, and reads and judges the answers of others. */
export interface Solver<C extends Case = Case, A = unknown> {
  readonly answer: AnswerFormat<C, A>;
  readonly layout?: Layout;
  /** Must not keep `testCase`: the reader overwrites it with the next one. */
  solve(testCase: C): A;
  /** Judges by the rules, for a problem with many right answers. */
  judge?(testCase: C, given: A, right: A): Fault | undefined;
}

/** A format, and whichever other parts are known. Code asks for the part that it needs. */
export interface Problem<C extends Case = Case, A = unknown>
  extends InputRules<C>,
    Partial<ProblemText> {
  readonly solver?: Solver<C, A>;
  /**
   * The last step with a picture is the one shown beside a wrong answer. A problem with `queries`
   * explains one of them, counted from 0.
   */
  explain?(testCase: C, query?: number): Step[];
  /** How each symbol of the input and of the answer looks, and what it means. */
  readonly symbols?: readonly LegendEntry[];
  readonly palette?: Palette;
  /** Reworks a random case, about `density` of it filled, where plain random ones would be dull. */
  adapt?(testCase: C, random: Random, density: number): C;
  /** Another way to write the same cases, in which cropping keeps what makes them interesting. */
  readonly shrinkView?: { enter(testCase: C): C; leave(testCase: C): C };
}

/** A problem that has every part, as those of the catalogue do. */
export type WholeProblem<C extends Case = Case, A = unknown> = Problem<C, A> &
  ProblemText &
  Required<Pick<Problem<C, A>, "solver" | "explain" | "symbols">>;

export function solverOf({ solver }: Problem): Solver {
  if (solver) return solver;
  throw new SetupError("a format knows no answers: give a reference");
}
