// String functions, for the type checker.

export type Replace<
  Text,
  Old extends string,
  New extends string,
  Done extends string = "",
> = Text extends `${infer Before}${Old}${infer After}`
  ? Replace<After, Old, New, `${Done}${Before}${New}`>
  : `${Done}${Text & string}`;

export type Split<
  Text,
  Gap extends string,
  Done extends string[] = [],
> = Text extends `${infer First}${Gap}${infer Rest}`
  ? Split<Rest, Gap, [...Done, First]>
  : [...Done, Text & string];

export type Characters<
  Text,
  Done extends string[] = [],
> = Text extends `${infer First}${infer Rest}` ? Characters<Rest, [...Done, First]> : Done;

export type Trim<Text> = Text extends ` ${infer Rest}`
  ? Trim<Rest>
  : Text extends `${infer Rest} `
    ? Trim<Rest>
    : Text;

export type Containing<Part extends string> = `${string}${Part}${string}`;
