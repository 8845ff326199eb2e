/** Something wrong at one path of a format file. `fix` reads on from the path. */
export interface Mistake {
  readonly path: readonly PropertyKey[];
  readonly fix: string;
}
