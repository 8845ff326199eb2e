// Promises about the edges that a repeated line lists: a tree, connected, simple, no cycle, a way between two vertices.
import { phrase } from "../../formula/phrases.ts";
import { type InputField, isMany, isSymbolic } from "../scope.ts";
import { amountsIn } from "./amounts.ts";
import { conceptOf, type SentenceClause, type Word } from "./clause.ts";
import type { Instance } from "./instance.ts";

const OF_GRAPHS =
  "graph edge road vertex form undirected bidirectional weighted unweighted rooted unrooted labeled labelled root place word other list system network connect between next correct valid set configuration structure";
const OF_WALKS =
  "possible can distinct other starting moving part single when before processing query passable two using use via along through some least one vertex reach directly or indirectly traverse following each";
const DIRECTION =
  /\b(?:(directed|one-way|unidirectional)|undirected|bi-?directional(?:ly)?|two-way|both directions)\b/i;

export const isOneWay = (text: string): boolean => DIRECTION.exec(text)?.[1] !== undefined;

const NO_LOOP =
  /(no) (?:.* )?(loop|itself)|between (?:exactly )?(two distinct)(?= vertex)|connect (?:exactly )?(two distinct)/;
const NO_TWINS =
  /(no) (?:.* )?((?:multiple|same|double) edge|same place)|(no two) .*connect the (same vertex)|((?:(?:connected|joined|linked) by )?(?:at most|no (?:is )?more than) one (?:direct )?edge)|(no two) .* (more than one)|edge is (?:pairwise )?(distinct)|connect .*(distinct place)|(?:edge|place of vertex) .*((?:no more than|at most) once)|(no) (?:unordered )?(?:edge|place) .*(twice|more than once)/;
const DEGREE =
  /(?<!(?:in|out) )(degree) of each|each vertex has (?:an? )?(degree)|each vertex has .*(edge|neighbou?r)(?! from| to| in)/;
const NO_CYCLE = /(acyclic|dag|forest)|(no) (?:.* )?(cycle)/;
const CONNECTED =
  /(?:each two (?:distinct )?\S+ is )?(?<!@ and @ is )(connected)(?! to| by (?:at most|no))|(reach) .*each .*(?:each|two|place|other)|(reach) (?:between )?all|each .*(reach) .*(?:each|other)|(?:each|all) vertex .*(reach) (from vertex 1)|(reach) (?:from )?each vertex (?:to|from) (vertex 1)/;

/** The two vertices of "vertex N can be reached from vertex 1", the start first. */
function endsOf({ words, keys, sentence }: SentenceClause): { said: Word[]; terms?: string } {
  const said = words.filter(
    ({ key, field }, at) => (field ? !isMany(field) : key === "1") && keys[at - 1] === "vertex",
  );
  if (words[words.indexOf(said[1]) - 2]?.key === "from") said.reverse();
  return {
    said,
    terms: said.length === 2 ? said.map(({ text }) => sentence.term(text)).join(", ") : undefined,
  };
}

function* edgeList(said: SentenceClause, u: InputField, v: InputField): Generator<Instance> {
  const { scope, book, text } = said;
  const { turns = "" } = u;
  const told = `${text} ${scope.story}`;
  const isDirected = isOneWay(told);
  // A way along the edges is a way in either case, so it is the safe reading where no word tells.
  const way = DIRECTION.test(told) && !isDirected ? "joined" : "reaches";
  const pair = `${u.name}, ${v.name}`;
  const sizes = scope.fields.filter(
    (one) => !isMany(one) && !isSymbolic(one) && one.name !== scope.counter,
  );
  const counts = [
    ...sizes.map(({ name }) => name),
    ...(turns.match(/.*\*.*(?= - 1$)/) ?? []),
  ].filter((count) => count !== turns || book.has(`${u.name} <= ${count}`));
  const nounsAt = (count = ""): string[] => scope.nounsOf({ ...u, turns: count }).map(conceptOf);
  const [edges, nodes] = [nounsAt(turns), nounsAt(counts[0])];
  const areEdges = / - 1$/.test(turns) || edges.some((noun) => /^(?:edge|road)$/.test(noun));
  const prior = (areEdges ? 0.4 : 0) + (u.line.fields[0].name === u.name ? 0.2 : 0);
  const about = [u, v];
  // "At most one road between two towns" forbids the way back too, and so may a mention of `(v, u)`.
  const forbidsBack =
    /^(?!.*\bordered)(?=.*\bbetween\b).*\b(?:most|than) one\b/i.test(text) ||
    phrase`\(${v.said}\S*, ?${u.said}`.test(said.sentence.text);
  const isOrdered = isDirected && !(forbidsBack && book.allows(`simple(${pair})`));
  const simple = isOrdered ? [`${u.name} != ${v.name}`, `distinct(${pair})`] : [`simple(${pair})`];
  // The statement's own nouns count too: a friendship may be an edge, and a pupil a vertex.
  const clause = said.renamed((key) => {
    const [isEdge, isVertex] = [edges, nodes].map((nouns) => nouns.includes(key));
    return key === "road" ? "edge" : isEdge === isVertex ? key : isEdge ? "edge" : "vertex";
  });
  const ends = endsOf(clause);
  const readings: [RegExp, string[], string?][] = [
    [/(simple)/, simple],
    [
      NO_TWINS,
      areEdges || said.find(/(edge|road|connect|\w+ed by|between|unordered|place of vertex)/)
        ? simple
        : [],
      "no or self two each exist directly direct can distinct ordered connected",
    ],
    [
      NO_LOOP,
      book.has(`simple(${pair})`) ? [`simple(${pair})`] : [`${u.name} != ${v.name}`],
      "no or self two exactly",
    ],
    [NO_CYCLE, [`${isDirected && !/forest/.test(text) ? "acyclic" : "forest"}(${pair})`]],
    [/(reach)/, ends.terms ? [`${way}(${ends.terms}, ${pair})`] : [], OF_WALKS],
  ];
  // A tree has no loop, no edge twice and no cycle, so saying so adds nothing to it.
  const held = book.lines.find(
    (one) => one.text.startsWith("tree(") && one.text.endsWith(` ${pair})`),
  );
  for (const [pattern, stated, more = ""] of readings) {
    const rules = held && !held.guessed && !isDirected ? [held.text] : stated;
    const cue = clause.find(pattern)?.concat(more === OF_WALKS ? ends.said : []);
    if (cue)
      yield {
        rules,
        about,
        cue,
        also: `${OF_GRAPHS} directed ${nodes.join(" ")} ${more}`,
        prior,
      };
  }
  const degree = isDirected ? undefined : clause.find(DEGREE);
  const [limit] = degree ? amountsIn(clause) : [];
  const ofDegree = limit?.write(`count(${u.name}, x) + count(${v.name}, x)`);
  if (degree && ofDegree?.includes("<") && counts.length > 0)
    yield {
      rules: [`for x in 1..${counts[0]}: ${ofDegree}`],
      about,
      cue: [...degree, ...clause.between(limit.start, limit.end)],
      also: `${OF_GRAPHS} incident adjacent`,
      prior,
    };
  const tree = clause.find(/(tree)/);
  const connected = ends.terms || (isDirected && !tree) ? undefined : clause.find(CONNECTED);
  const isFromOne = book.allows(`1 <= ${pair}`) && !book.has(`0 <= ${u.name}`);
  const vertices = isFromOne ? pair : `${u.name} + 1, ${v.name} + 1`;
  for (const [order, n] of counts.entries()) {
    const count = clause.words.filter(
      ({ field, end }) => field?.name === n && !/^ ?- ?1 lines/.test(text.slice(end)),
    );
    const also = `${OF_GRAPHS} ${nounsAt(n).join(" ")}`;
    const common = { about, prior: prior + 0.1 / (order + 1) };
    if (tree)
      yield { ...common, rules: [`tree(${n}, ${vertices})`], cue: [...tree, ...count], also };
    // With one edge fewer than vertices, a connected graph is a tree, and is built as one.
    const rules = [`${turns === `${n} - 1` ? "tree" : "connected"}(${n}, ${vertices})`];
    if (connected)
      yield { ...common, rules, cue: [...connected, ...count], also: `${also} ${OF_WALKS}` };
  }
}

export function* graphs(clause: SentenceClause): Generator<Instance> {
  const tree = clause.find(/(tree)/);
  if (
    !tree &&
    !clause.find(/(no|simple|most|two|distinct|acyclic|dag|forest|connected|reach|degree)/)
  )
    return;
  const numbers = clause.scope.fields.filter((field) => !isSymbolic(field));
  const found: Instance[] = [];
  for (const [at, u] of numbers.entries()) {
    // Each vertex but the root may give its parent instead.
    if (tree && / - 1$/.test(u.sides.join())) {
      const stated = clause.book.lines.find(({ text }) => text.startsWith(`for i: ${u.name}[i] <`));
      const rules = [stated?.text ?? `for i: ${u.name}[i] <= i`];
      yield { rules, about: [u], cue: tree, also: `${OF_GRAPHS} directed`, doubt: "hunch" };
    }
    const v = numbers[at + 1];
    // Once a rule has named an edge's ends, the second starts no other edge.
    const isEnd = clause.book.mentions(phrase`^(?:tree|connected|simple)\(.*, ${u.name}\)$`);
    if (u.turns && !isEnd && v?.line === u.line && u.sizes.length + v.sizes.length === 0)
      found.push(...edgeList(clause, u, v));
  }
  yield* found;
  // "The graphs are trees" is said of every list.
  const trees = found.filter(
    ({ rules: [rule] }) => rule?.startsWith("tree") && clause.book.allows(rule),
  );
  if (
    /\b(?:trees|each|both)\b/.test(clause.text) &&
    new Set(trees.map(({ about }) => about[0])).size > 1
  )
    yield {
      ...trees[0],
      rules: trees.flatMap(({ rules }) => rules),
      about: trees.flatMap(({ about }) => about),
      prior: 0.9,
    };
}
