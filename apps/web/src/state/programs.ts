export type PageLanguage = "python" | "javascript";

export interface Program {
  readonly language: PageLanguage;
  readonly source: string;
}

export interface Programs {
  readonly solution: Program;
  readonly reference: Program;
  /** In Python, and called as testlib's are. */
  readonly checker?: Program;
}
