import { generate, shrink, validate } from "gridsmith";
import { loadFormat } from "gridsmith/io";
import { median, ms, printTable, times } from "./measure.js";

const SIZES = [20_000, 200_000];
const SEEDS = [1, 2, 3, 4, 5];

const notation = (least, most) =>
  `n\na[n]\nrepeat n - 1\n  u v\n${least} <= n <= ${most}\n0 <= a <= 9\ntree(n, u, v)\n`;

/** The planted bug: it goes wrong if a vertex marked 7 is at least three edges from one marked 9. */
function answer(input) {
  const [, marks, ...edges] = input
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const neighbours = marks.map(() => []);
  for (const [u, v] of edges) {
    neighbours[u - 1].push(v - 1);
    neighbours[v - 1].push(u - 1);
  }
  const distances = new Map(marks.includes(7) ? [[marks.indexOf(7), 0]] : []);
  for (const [vertex, distance] of distances)
    for (const next of neighbours[vertex])
      if (!distances.has(next)) distances.set(next, distance + 1);
  return distances.get(marks.indexOf(9)) >= 3 ? "wrong" : "right";
}

/** A random tree with two marks. One is at the end of a tail, so that they are far enough apart. */
function failingInput(size, seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const numberOf = (vertex) => ((vertex * 7919) % size) + 1;
  const parentOf = (vertex) => (vertex < size - 2 ? below(vertex) : vertex - 1);
  const edges = Array.from(
    { length: size - 1 },
    (_, at) => `${numberOf(at + 1)} ${numberOf(parentOf(at + 1))}`,
  );
  const marks = Array(size)
    .fill(0)
    .with(numberOf(size >> 1) - 1, 7)
    .with(numberOf(size - 1) - 1, 9);
  return `${[size, marks.join(" "), ...edges].join("\n")}\n`;
}

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

async function measure(size) {
  const [exact, any] = await Promise.all(
    [size, 1].map((least) => loadFormat(notation(least, size))),
  );
  const laps = { build: [], validate: [], shrink: [] };
  for (const seed of SEEDS) {
    const [building, input] = await timed(() => generate(exact, { seed }));
    const [validating, { valid }] = await timed(() => validate(exact, input));
    if (!valid || !input.startsWith(`${size}\n`))
      throw new Error(`seed ${seed} gave no tree of ${size}`);
    laps.build.push(building);
    laps.validate.push(validating);
  }
  for (const seed of SEEDS.slice(0, 3)) {
    const input = failingInput(size, seed);
    const options = { reference: () => "right", shrinkTime: 600 };
    const [shrinking, { counterexample }] = await timed(() => shrink(any, input, answer, options));
    if (!counterexample?.input.startsWith("4\n"))
      throw new Error(`seed ${seed} did not shrink to 4 vertices`);
    laps.shrink.push(shrinking);
  }
  return Object.fromEntries(Object.entries(laps).map(([job, all]) => [job, median(all)]));
}

export async function run(sizes = SIZES) {
  // Otherwise the smaller size would pay for compiling, which would flatter the ratio.
  await measure(2000);
  const [small, large] = [await measure(sizes[0]), await measure(sizes[1])];
  const [few, many] = sizes.map((size) => `${size.toLocaleString("en")} vertices`);
  printTable(
    "A tree with a number on each vertex, through the library, in one process",
    Object.keys(small).map((job) => ({
      job,
      [few]: ms(small[job]),
      [many]: ms(large[job]),
      ratio: times(large[job] / small[job]),
    })),
  );
}
