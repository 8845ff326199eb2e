import {
  addUp,
  cellsOf,
  columnsOf,
  demand,
  elementwise,
  evaluate,
  NoSuchCell,
  rowsOf,
  same,
} from "./evaluate.js";
import { isBelow } from "./fractions.js";
import { holdNoCycle, ON_EDGES } from "./graphs.js";
import { lookUp } from "./read.js";

/** The cells that can be reached by sides from `starts` over `symbols`. */
function reach({ cells, sizes }, starts, symbols) {
  const cols = sizes.at(-1);
  const seen = new Set(starts);
  for (const place of seen) {
    const around = [place - cols, place + cols];
    if (place % cols > 0) around.push(place - 1);
    if (place % cols < cols - 1) around.push(place + 1);
    for (const other of around) {
      if (cells[other] !== undefined && symbols.some((one) => same(cells[other], one)))
        seen.add(other);
    }
  }
  return seen;
}

const placesOf = ({ cells }, wanted) => [...cells.keys()].filter((at) => same(cells[at], wanted));

/** Miller and Rabin's test, which these bases make exact far past 2^64. */
function isPrime(n) {
  const bases = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];
  if (n <= 37n) return bases.includes(n);
  const raised = (a, e) => (e === 0n ? 1n : (raised((a * a) % n, e / 2n) * (e % 2n ? a : 1n)) % n);
  return bases.every((base) => {
    let exponent = n - 1n;
    while (exponent % 2n === 0n) {
      exponent /= 2n;
      if (raised(base, exponent) === n - 1n) return true;
    }
    return raised(base, exponent) === 1n;
  });
}

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const areCoprime = (...numbers) => numbers.reduce(gcd, 0n) ** 2n === 1n;

const always =
  (test) =>
  (...values) =>
    cellsOf(elementwise(values, test)).every(Boolean);

const differ = (a, b) => !same(a, b);
const textOf = ({ sizes, cells }) => `${sizes}: ${cells.join(" ")}`;

const TESTS = {
  "<": always(isBelow),
  "<=": always((a, b) => !isBelow(b, a)),
  ">": always((a, b) => isBelow(b, a)),
  ">=": always((a, b) => !isBelow(a, b)),
  "=": (a, b) => (a.cells && b.cells ? textOf(a) === textOf(b) : always(same)(a, b)),
  "!=": (a, b) => (a.cells && b.cells ? textOf(a) !== textOf(b) : always(differ)(a, b)),
  prime: always(isPrime),
  coprime: (...values) =>
    values.length === 1 ? areCoprime(...values[0].cells) : always(areCoprime)(...values),
  symmetric: (grid) => rowsOf(grid).join(" ") === columnsOf(grid).join(" "),
  sorted: ({ cells }) => cells.every((cell, at) => at === 0 || !isBelow(cell, cells[at - 1])),
  distinct(...lists) {
    const keys = elementwise(lists, (...parts) => parts.join(" ")).cells;
    return new Set(keys).size === keys.length;
  },
  apart: ({ cells }, symbols) =>
    TESTS.distinct({ cells: cells.filter((cell) => same(cell, symbols)) }),
  connected(grid, symbols) {
    const places = placesOf(grid, symbols);
    return reach(grid, places.slice(0, 1), [symbols]).size === places.length;
  },
  acyclic: (grid, symbols) => holdNoCycle(placesOf(grid, symbols), grid.sizes.at(-1)),
  tree: (grid, symbols) => TESTS.connected(grid, symbols) && TESTS.acyclic(grid, symbols),
  path(grid, start, goal, floor) {
    const reached = reach(grid, placesOf(grid, start), [start, goal, floor]);
    return placesOf(grid, goal).every((place) => reached.has(place));
  },
};

/** The names that an expression needs, those inside `sum` aside. */
function namesIn(node) {
  if (!node || node.call === "sum") return [];
  const inner = node.args ?? node.tuple ?? node.indexes ?? [node.at, node.from, node.to];
  return [...(node.name ? [node.name + (node.isList ? "[]" : "")] : []), ...inner.flatMap(namesIn)];
}

/** The single values that a block reads, in its own lines and its branches. */
const singlesIn = ({ fields = [], body = [], branches = [] }) => [
  ...branches.flatMap(({ kind }) => kind ?? []),
  ...fields.flatMap(({ name, sizes }) => (name && sizes.length === 0 ? name : [])),
  ...fields.flatMap(({ sizes = [] }) => sizes.flatMap(({ name }) => name ?? [])),
  ...[...body.filter(({ repeats }) => !repeats), ...branches].flatMap(singlesIn),
];

/** Gives the scope around each repeat an array `x[]` for each single value x of its turns. */
function addLists(file) {
  const lists = new Set();
  for (const scope of scopesIn(file)) {
    for (const repeat of scope.block.body.filter(({ repeats }) => repeats)) {
      const turns = scope.children.filter(({ block }) => block === repeat);
      for (const name of singlesIn(repeat).filter((name) => lookUp(scope, name) === undefined)) {
        const cells = turns.flatMap((turn) =>
          [...scopesIn(turn)].flatMap(({ values }) => values.get(name) ?? []),
        );
        scope.values.set(`${name}[]`, { cells, sizes: [cells.length] });
        lists.add(name);
      }
    }
  }
  return lists;
}

const takesList = ({ call, args }) =>
  ["total", "count"].includes(call) || (call === "coprime" && args.length === 1);

/** With an index, or in those calls, such a value stands for that array. */
function markLists(node, lists, isTallied = false) {
  if (!node) return;
  if (lists.has(node.name) && (isTallied || node.indexes?.length > 0)) node.isList = true;
  const inner = node.args ?? node.tuple ?? node.indexes ?? [node.at, node.from, node.to];
  for (const [at, child] of inner.entries()) markLists(child, lists, at === 0 && takesList(node));
}

/** Every way to give all of `names` a value, taking one turn of each block. */
function worldsOf(scope, names) {
  let worlds = [new Map([...scope.values].filter(([name]) => names.includes(name)))];
  const missing = names.filter((name) => !worlds[0].has(name));
  if (missing.length === 0) return worlds;
  for (const block of new Set(scope.children.map((child) => child.block))) {
    const inner = scope.children
      .filter((child) => child.block === block)
      .flatMap((child) => worldsOf(child, missing))
      .filter((world) => world.size > 0);
    if (inner.length === 0) continue;
    worlds = worlds.flatMap((outer) => inner.map((world) => new Map([...outer, ...world])));
  }
  return worlds;
}

function* scopesIn(scope) {
  yield scope;
  for (const child of scope.children) yield* scopesIn(child);
}

/** For `distinct` and `sorted` of single values: their lists over the turns of each block. */
function* listsOverTurns(file, names) {
  const lists = new Map();
  for (const scope of scopesIn(file)) {
    const values = names.map((name) => lookUp(scope, name));
    if (!names.some((name) => scope.values.has(name)) || values.includes(undefined)) continue;
    let turn = scope;
    while (turn.block.branch) turn = turn.parent;
    const repeated = turn.block.repeats;
    const owner = repeated ? turn.parent : scope;
    if (!lists.has(owner)) lists.set(owner, Object.assign([], { repeated }));
    lists.get(owner).push(new Map(names.map((name, at) => [name, values[at]])));
  }
  yield* lists.values();
}

function isAboutTurns({ call, args: [first] }, world) {
  if (!world || !["distinct", "sorted"].includes(call)) return false;
  if (world.get(first.name)?.isWord) return true;
  if (first.call === "rows") return evaluate(first.args[0], world).sizes.length === 1;
  return first.indexes?.length === 0 && !world.get(first.name).cells;
}

/** Keeps the elements that are still in question, and stops once there is none. */
function holdsConditionally({ given, options }, world) {
  let open = true;
  for (const comparison of [...given, ...options]) {
    const sides = comparison.args.map((arg) => evaluate(arg, world));
    const settles = (a, b) => TESTS[comparison.call](a, b) !== given.includes(comparison);
    open = elementwise([open, ...sides], (wasOpen, a, b) => wasOpen && !settles(a, b));
    if (!cellsOf(open).includes(true)) return true;
  }
  return false;
}

function holdsForAll(rule, [counter, ...others], world) {
  if (!counter) {
    try {
      if (rule.options) return holdsConditionally(rule, world);
      return TESTS[rule.call](...rule.args.map((arg) => evaluate(arg, world)));
    } catch (error) {
      if (error instanceof NoSuchCell && rule.counters.length > 0) return true;
      throw error;
    }
  }
  // A counter without a range takes every value from 1 for which the rule's cells exist.
  const [first, last] = counter.from
    ? [evaluate(counter.from, world), evaluate(counter.to, world)]
    : [1n, BigInt(world.longestSide)];
  for (let value = first; value <= last; value++) {
    const get = (name) => (name === counter.name ? value : world.get(name));
    if (!holdsForAll(rule, others, { ...world, get })) return false;
  }
  return true;
}

/** `tree`, `connected` and `acyclic` are about cells if they start with a table. */
function isAboutEdges({ call, args }, file) {
  const isTable = ({ fields = [], body = [], branches = [] }) =>
    fields.some(({ name, sizes }) => name && name === args[0].name && sizes.length > 0) ||
    [...body, ...branches].some(isTable);
  return Object.hasOwn(ON_EDGES, call) && !(args[0].indexes?.length === 0 && isTable(file.block));
}

function checkEdges({ call, args, source }, file) {
  const [ends, others] = [args.slice(-2), args.slice(0, -2)];
  const valueIn = (scope) => (node) => evaluate(node, { get: (name) => lookUp(scope, name) });
  const readsEdge = ({ fields }) => fields?.some(({ name }) => name === namesIn(ends[0])[0]);
  for (const scope of scopesIn(file)) {
    const repeat = scope.block.body.find(({ body }) => body?.some(readsEdge));
    if (!repeat) continue;
    const turns = scope.children.filter(({ block }) => block === repeat);
    const edges = turns.map((turn) => ends.map(valueIn(turn)));
    demand(ON_EDGES[call](edges, ...others.map(valueIn(scope))), source);
  }
}

/** `apart` of names: all their values in a case, or above the cases. */
function checkApart({ args, source }, file) {
  const isCase = ({ block }) => block.repeats === false;
  const cases = file.children.filter(isCase);
  const hasLinesBelow = file.block.body.at(-1).repeats !== false;
  const isShared = (scope) => scope === file || (!isCase(scope) && isShared(scope.parent));
  const groups = hasLinesBelow
    ? [[...scopesIn(file)]]
    : [[...scopesIn(file)].filter(isShared), ...cases.map((one) => [...scopesIn(one)])];
  for (const scopes of groups) {
    const values = scopes.flatMap((scope) =>
      args.flatMap(({ name }) => scope.values.get(name) ?? []),
    );
    demand(TESTS.distinct({ cells: values.flatMap(cellsOf) }), source);
  }
}

export function checkRules(rules, file) {
  const sums = new Map();
  function sum(node) {
    if (!sums.has(node)) {
      const terms = worlds(namesIn(node)).map((world) => addUp(cellsOf(evaluate(node, world))));
      sums.set(node, addUp(terms));
    }
    return sums.get(node);
  }
  function worldOf(values) {
    const longestSide = Math.max(0, ...[...values.values()].flatMap(({ sizes }) => sizes ?? []));
    return { get: (name) => values.get(name), sum, longestSide };
  }
  function worlds(names) {
    const whole = (values) => names.every((name) => values.has(name));
    return worldsOf(file, names).filter(whole).map(worldOf);
  }

  const lists = addLists(file);
  for (const rule of rules) {
    for (const node of [rule, ...rule.counters]) markLists(node, lists);
    if (isAboutEdges(rule, file)) {
      checkEdges(rule, file);
      continue;
    }
    if (rule.call === "apart" && !rule.args[1]?.symbols) {
      checkApart(rule, file);
      continue;
    }
    const names = [rule, ...rule.counters]
      .flatMap(namesIn)
      .filter((name) => !rule.counters.some((counter) => counter.name === name));
    const all = worlds(names);
    if (isAboutTurns(rule, all[0])) {
      for (const turns of listsOverTurns(file, names)) {
        const entries = (value) => (value.isWord ? [value.cells.join("")] : cellsOf(value));
        const listOf = (arg) => turns.flatMap((values) => entries(evaluate(arg, worldOf(values))));
        const lists = rule.args.map(listOf);
        // Single values that no repeat holds differ from each other.
        const compared = turns.repeated ? lists : [lists.flat()];
        demand(TESTS[rule.call](...compared.map((cells) => ({ cells }))), rule.source);
      }
    } else {
      for (const world of all) demand(holdsForAll(rule, rule.counters, world), rule.source);
    }
  }
}
