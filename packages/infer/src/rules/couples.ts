/** Each two of some things, once. */
export const couples = <T>(things: readonly T[]): [T, T][] =>
  things.flatMap((one, at) => things.slice(at + 1).map((other): [T, T] => [one, other]));
