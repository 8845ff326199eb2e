export type Language = "python" | "javascript";

export interface Program {
  readonly language: Language;
  readonly source: string;
}

export interface Programs {
  readonly solution: Program;
  readonly reference: Program;
}
