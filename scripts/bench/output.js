import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gridsmith, ms, printTable, race, scratch } from "./measure.js";

const SIDE = 1000;

const grid = (cell, gap) =>
  Array.from(
    { length: SIDE },
    (_, row) => `${Array.from({ length: SIDE }, (_, col) => cell(row, col)).join(gap)}\n`,
  ).join("");

const OUTPUTS = {
  "symbols: neighbours differ, given cells stay": {
    format: `n m
S[n][m] of ".123"
1 <= n, m <= ${SIDE}
output
  T[n][m] of "123"
for i, j: T[i][j] != T[i+1][j]
for i, j: T[i][j] != T[i][j+1]
for i, j: if S[i][j] != "." then T[i][j] = S[i][j]
`,
    input: grid((row, col) => (row % 2 ? "." : 1 + (col % 2)), ""),
    output: grid((row, col) => 1 + ((row + col) % 2), ""),
  },
  "numbers: in range, distinct, rows rise": {
    format: `n m
1 <= n, m <= ${SIDE}
output
  A[n][m]
1 <= A <= n*m
distinct(A)
for i, j: A[i][j] < A[i][j+1]
`,
    input: "",
    output: grid((row, col) => row * SIDE + col + 1, " "),
  },
};

export function run() {
  const paths = ["grid.format", "grid.in", "grid.out"].map((name) => join(scratch, name));
  const rows = Object.entries(OUTPUTS).map(([name, { format, input, output }]) => {
    for (const [at, text] of [format, `${SIDE} ${SIDE}\n${input}`, output].entries())
      writeFileSync(paths[at], text);
    const alone = { command: gridsmith("check", ...paths) };
    const time = race({ alone, both: { command: [...alone.command, paths[2]] } }, 3);
    return { output: name, check: ms(time.alone), "with an answer, judged too": ms(time.both) };
  });
  printTable("Judging a 1000x1000 output by three rules, start-up included", rows);
}
