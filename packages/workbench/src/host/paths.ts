// pathe takes its types from Node's, which a package does not have.
import * as pathe from "pathe";

export const join: (...parts: string[]) => string = pathe.join;
export const relative: (from: string, to: string) => string = pathe.relative;
export const basename: (path: string) => string = pathe.basename;
export const dirname: (path: string) => string = pathe.dirname;
export const extname: (path: string) => string = pathe.extname;

/** A file's name, without its folder and its ending. */
export const stemOf = (path: string): string => pathe.parse(path).name;
export const ending = (path: string): string => extname(path).toLowerCase();
