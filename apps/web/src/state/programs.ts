export type PageLanguage = "python" | "javascript";

export interface Program {
  readonly language: PageLanguage;
  readonly source: string;
}

export interface Programs {
  readonly solution: Program;
  readonly reference: Program;
}
