import type { LayoutField } from "./shape.ts";

const RESERVED = /^(repeat|cases|until|to|end|either|or|of|spaced|blank|for|in)$/;

const SPARE = {
  header: "n m k q p r s u v w",
  later: "q k p r s u v w",
  repeated: "x y z w u v p q r s",
  array: "a b c d e f",
  string: "s t u v w",
  matrix: "A B C D E F",
  grid: "S G T U V W",
};

export type Role = keyof typeof SPARE;

/** Hands out names that no field has yet. */
export class NameSupply {
  readonly #taken: Set<string>;
  readonly #reserved: readonly string[];

  /** `reserved` are the statement's own names, which an invented one must not be mistaken for. */
  constructor(taken: Iterable<string>, reserved: readonly string[]) {
    this.#taken = new Set(taken);
    this.#reserved = reserved;
  }

  field(
    said: string | undefined,
    role: Role,
    sizes: readonly string[],
    holds: LayoutField["holds"],
  ): LayoutField {
    const isFree = (name: string): boolean => !this.#taken.has(name) && !RESERVED.test(name);
    const spare = SPARE[role]
      .split(" ")
      .find((name) => isFree(name) && !this.#reserved.includes(name));
    const base = said ?? spare ?? "v";
    let name = base;
    for (let copy = 2; !isFree(name); copy++) name = `${base}_${copy}`;
    this.#taken.add(name);
    return { name, said: said ?? name, sizes, holds };
  }
}
