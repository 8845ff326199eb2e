// Rules about edges, straight from their definitions. An edge is a pair of BigInts.

/** Whatever one or more of these edges lead to from `start`, in their direction. */
function reachable(start, edges) {
  const leaving = new Map();
  for (const [from, to] of edges) if (!leaving.get(from)?.push(to)) leaving.set(from, [to]);
  const reached = new Set(leaving.get(start));
  for (const vertex of reached) for (const next of leaving.get(vertex) ?? []) reached.add(next);
  return reached;
}

const bothWays = (edges) => [...edges, ...edges.map(([from, to]) => [to, from])];

function connected(edges, size) {
  if (!edges.flat().every((end) => end >= 1n && end <= size)) return false;
  return size <= 1n || BigInt(reachable(1n, bothWays(edges)).size) === size;
}

const reaches = (edges, from, to) => from === to || reachable(from, edges).has(to);
const joined = (edges, from, to) => reaches(bothWays(edges), from, to);

export const ON_EDGES = {
  reaches,
  joined,
  forest: (edges) => edges.every((edge, at) => !joined(edges.slice(0, at), ...edge)),
  connected,
  tree: (edges, size) => BigInt(edges.length + 1) === size && connected(edges, size),
  simple: (edges) => new Set(bothWays(edges).map(String)).size === 2 * edges.length,
  acyclic: (edges) => edges.every(([from]) => !reachable(from, edges).has(from)),
};

/** Strips off cells with at most one neighbour, until only those on or between cycles are left. */
export function holdNoCycle(places, cols) {
  const left = new Set(places);
  const neighbours = (place) =>
    [
      place - cols,
      place + cols,
      place % cols > 0 && place - 1,
      (place + 1) % cols > 0 && place + 1,
    ].filter((other) => left.has(other));
  const doubtful = [...places];
  for (const place of doubtful) {
    if (neighbours(place).length < 2 && left.delete(place)) doubtful.push(...neighbours(place));
  }
  return left.size === 0;
}
