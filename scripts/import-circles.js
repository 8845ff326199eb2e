/**
 * The circles of imports that pass through a folder. At every depth, the files and folders that
 * stand side by side are compared, and a folder imports whatever any file in it does. Files alone
 * may name each other's types; biome refuses a circle of their values.
 *
 * `imports` are pairs of paths. Each circle is given as the imports that close it.
 */
export function importCircles(imports) {
  const edges = new Map();
  for (const pair of imports) {
    const [from, to] = pair.map((path) => path.split("/"));
    const depth = from.findIndex((part, at) => part !== to[at]) + 1;
    const [a, b] = [from, to].map(
      (parts) => parts.slice(0, depth).join("/") + (parts.length > depth ? "/" : ""),
    );
    if (depth > 0) edges.set(a, (edges.get(a) ?? new Map()).set(b, pair));
  }
  const circles = new Map();
  for (const folder of [...edges.keys()].filter((unit) => unit.endsWith("/"))) {
    const ways = new Map([[folder, []]]);
    for (const [unit, way] of ways) {
      for (const [next, pair] of edges.get(unit) ?? []) {
        if (!ways.has(next)) ways.set(next, [...way, pair]);
      }
      const back = edges.get(unit)?.get(folder);
      if (!back) continue;
      circles.set([...way, back].sort().join(), [...way, back]);
      break;
    }
  }
  return [...circles.values()];
}
