// Finds the layout that fits every sample and departs least from the statement. It grows layouts along
// the first case of each sample, cheapest first, and tries each on the whole of every sample.
import { memoised } from "@gridsmith/io";
import { EMPTY_ROW, type Framing, type Hint, type ToldLayout } from "./hint.ts";
import { matchItems, type SampleCursor, type SampleLine } from "./match.ts";
import { isNumber, knownSizes, type PartialLayout, type Priced, sizeAt } from "./place.ts";
import { type Proposal, propose, proposeAnyHeight, repeatOf, type Words } from "./proposals.ts";
import { FREE, fieldsOf, type Items } from "./shape.ts";

export interface SampleText {
  readonly lines: readonly SampleLine[];
  /** Whether the sample's answer is pasted right after it, so that lines may be left over. */
  readonly runsOn: boolean;
  /** Numbers that were read before it, as the input's are before an answer. */
  readonly values?: ReadonlyMap<string, bigint>;
}

export interface FoundLayout {
  readonly items: Items;
  /** Hints that no item stands for. */
  readonly skipped: readonly Hint[];
}

type Move = (state: State) => Iterable<State>;

interface State extends PartialLayout, FoundLayout {
  readonly samples: readonly SampleText[];
  readonly closing: string | undefined;
  /** The hints that are left. */
  readonly hints: readonly Hint[];
  readonly unhinted: number;
  readonly cost: number;
  /** What to try from here, once nothing cheaper is left. A whole layout has none. */
  readonly move: Move | undefined;
}

const [FEWEST_STEPS, MOST_STEPS] = [40, 450];
/** How many items may rest on the samples alone, without a statement and beside one. */
const MOST_UNHINTED = { alone: 7, beside: 4 };
const LONGEST_BLOCK = 4;
const PROPOSALS_KEPT = 5;
const COSTS = { rereading: 0.7, lostName: 1, block: 1.5, anyHeight: 1.5, unhinted: 2 };
/** What any item costs that rests on the samples alone, at the least. */
const LEAST_GUESS = 0.5;
const NO_HINT: Hint = { row: EMPTY_ROW, sentences: [] };

/** Two items with these alike differ only in their names. */
const SHAPE = ["kind", "fields", "sizes", "holds", "turns", "count", "body"];

export const startOf = ({ lines, values }: SampleText): SampleCursor => ({
  lines,
  at: 0,
  values: new Map(values),
});

function skipCost({ counts, row, isSoft }: Hint): number {
  if (isSoft) return 0.2;
  if (counts) return row.widths.length > 0 ? 3 : 2;
  return row.count !== undefined && row.names.length >= row.count ? 4 : row.holds ? 2.5 : 1.5;
}

function framingCost(framing: Framing, { framings }: ToldLayout): number {
  if (framings.includes(framing)) return framings.indexOf(framing) * 0.2;
  if (framings.length > 0) return framings.includes("single") && framing === "counted" ? 4.5 : 8;
  return { single: 0, counted: 0.3, until: 0.5, "to end": 1.5 }[framing];
}

function closingLine(samples: readonly SampleText[], told: ToldLayout): string | undefined {
  const last = new Set(
    samples.filter(({ runsOn }) => !runsOn).map(({ lines }) => lines.at(-1)?.words.join(" ")),
  );
  if (last.size === 0) return told.closing;
  const [line = ""] = last;
  return last.size === 1 && (line === told.closing || /^((0|-1) ?)+$|^(END|#|\*|\$)$/i.test(line))
    ? line
    : undefined;
}

function framed({ items, framing, told, closing = "" }: State): Items | undefined {
  const head = items.slice(0, framing === "counted" ? 1 : 0);
  const body = items.slice(head.length);
  if (body.length === 0) return undefined;
  if (framing === "single") return items;
  const turns =
    framing === "counted"
      ? { count: fieldsOf(head)[0].name }
      : framing === "until"
        ? { until: closing }
        : framing;
  return [...head, { kind: "cases", turns, body, guessed: !told.framings.includes(framing) }];
}

const needsCount = ({ framing, items }: State): boolean =>
  framing === "counted" && items.length === 0;

/** The state after each of the cheapest few proposals that fit. */
function* grown(state: State, proposals: Iterable<Proposal>): Generator<State> {
  const seen = new Set<string>();
  for (const [item, cost] of [...proposals].sort((a, b) => a[1] - b[1])) {
    if (needsCount(state) && !(item.kind === "line" && isNumber(item.fields[0]))) continue;
    const cursors = state.cursors.map((one) => ({ ...one, values: new Map(one.values) }));
    if (!cursors.every((cursor) => matchItems([item], cursor))) continue;
    const isIdle =
      cursors.length > 0 && cursors.every(({ at }, sample) => at === state.cursors[sample].at);
    const key = JSON.stringify(item, SHAPE);
    if ((isIdle && (cost >= 1 || state.move !== hinted)) || seen.has(key)) continue;
    const items = [...state.items, item];
    yield { ...state, items, cursors, cost: state.cost + cost, move: hinted };
    if (seen.add(key).size === PROPOSALS_KEPT) return;
  }
}

/** The state with its last items as the first turn of a `repeat`, if the other turns follow in every sample. */
function* repeating(state: State, length: number, count: string, doubts: Words): Generator<State> {
  const loop = repeatOf(count, state.items.slice(-length), doubts);
  const items = [...state.items.slice(0, -length), loop];
  const cursors = state.samples.map(startOf);
  if (items.length < 2 || !cursors.every((cursor) => matchItems(items, cursor))) return;
  if (doubts.length === 0 || cursors.some(({ at }, sample) => at > state.cursors[sample].at))
    yield { ...state, items, cursors, move: hinted };
}

/** A grid, or a block of unlike lines, may repeat though no hint says so. */
function* blocks(state: State): Generator<State> {
  const { items, told } = state;
  const isGrid = fieldsOf(items.slice(-1)).some(({ sizes }) => sizes.length === 2);
  for (let length = isGrid ? 1 : 2; length <= LONGEST_BLOCK && length < items.length; length++) {
    const before = items.slice(0, -length);
    // Under a lone count, the turns are test cases.
    if (fieldsOf(before).length === 1 && (length > 1 || told.hints.length === 0)) continue;
    for (const [count, cost] of knownSizes({ ...state, items: before })) {
      const doubt = told.hints.length > 0 ? count : FREE;
      yield* repeating({ ...state, cost: state.cost + cost }, length, count, [doubt]);
    }
  }
}

/** The bounded names that some hints mention, and that neither an item nor any of the `later` hints has. */
function lostOf(state: State, hints: readonly Hint[], later: readonly Hint[] = []): number {
  const isSaid = (name: string): boolean =>
    fieldsOf(state.items).some(({ said, lengthName }) =>
      [said, lengthName, said.replace(/\d+$/, "")].includes(name),
    );
  const isIn = (some: readonly Hint[], name: string): boolean =>
    some.some(({ row }) => row.names.includes(name) || row.tables.includes(name));
  return state.told.bounded.filter(
    (name) => !isIn(later, name) && isIn(hints, name) && !isSaid(name),
  ).length;
}

const rereadingsOf = memoised((hint: Hint) => ({
  splits: hint.splits?.() ?? [],
  joined: hint.joined?.(),
}));

/** One description may be that of several lines: clause by clause, or name by name. */
function* reread(state: State): Generator<State> {
  const [hint, ...rest] = state.hints;
  const { splits, joined } = rereadingsOf(hint);
  const readings = [...splits];
  if (/^\d$/.test(hint.counts?.[0] ?? "1") && lostOf(state, [hint]) > 1) {
    const one = { ...hint, counts: undefined, isPart: true, joined: undefined };
    readings.push([{ ...one, splits: undefined }, one]);
  }
  if (joined) yield { ...state, hints: [joined, ...rest.slice(1)], move: hinted };
  for (const hints of readings) yield { ...state, hints: [...hints, ...rest], move: hinted };
}

function* anyHeight(state: State): Generator<State> {
  const [hint, ...hints] = state.hints;
  yield* grown({ ...state, hints }, proposeAnyHeight(hint, state));
}

function* unhinted(state: State): Generator<State> {
  const { told, cursors } = state;
  if (state.unhinted === MOST_UNHINTED[told.hints.length > 0 ? "beside" : "alone"]) return;
  const next = { ...state, unhinted: state.unhinted + 1, cost: state.cost - LEAST_GUESS };
  if (!needsCount(state)) return yield* grown(next, proposeAnyHeight(NO_HINT, state));
  // With no line described, the first name that the statement mentions is the likeliest.
  const first = told.hints.length === 0 ? told.bounded[0] : undefined;
  const name = told.bounded.find((one) => /^t$/i.test(one)) ?? first ?? "t";
  const fields = [{ name, said: name, sizes: [], holds: "numbers" as const }];
  const guessed = !told.framings.includes("counted");
  // A count that is 1 in every sample is no evidence of cases.
  const cost = cursors.some(({ lines }) => lines[0].words[0] !== "1") ? 2 : 4;
  yield* grown(next, [[{ kind: "line", fields, guessed, sentences: [] }, cost]]);
}

/** Takes the next hint as it stands, and queues the dearer moves. */
function* hinted(state: State): Generator<State> {
  const { told, cursors, framing } = state;
  const [hint, ...hints] = state.hints;
  const later = (move: Move, cost: number): State => ({ ...state, move, cost: state.cost + cost });
  const counts = hint?.counts?.map((count) => sizeAt(count, state));
  if (hint?.closes !== undefined) {
    for (const count of counts ?? []) yield* repeating({ ...state, hints }, hint.closes, count, []);
  } else if (hint) {
    // Where each case is one line, "t lines" are the cases themselves.
    const areCases = framing === "counted" && counts?.[0] === fieldsOf(state.items)[0]?.name;
    const proposals = ((!areCases && counts) || [undefined]).flatMap((height, at, all) =>
      [...propose(hint, height, all.length > 1 ? [height ?? FREE] : [], state)].map(
        ([item, cost]): Proposal => [item, cost + at * 0.05],
      ),
    );
    yield* grown({ ...state, hints }, proposals);
    if (hint.splits) yield later(reread, COSTS.rereading);
  } else {
    const items = framed(state);
    if (items && state.samples.every((sample) => fits(items, sample)))
      return yield { ...state, items, move: undefined };
  }
  if (hint && !hint.isPart) {
    const skipped = hint.isSoft ? state.skipped : [...state.skipped, hint];
    yield { ...later(hinted, skipCost(hint)), hints, skipped };
  }
  if (cursors.every(({ lines, at }) => at >= lines.length)) return;
  const isTold = told.hints.length > 0;
  yield later(blocks, isTold ? COSTS.block : 1);
  if (cursors.some(({ lines, at }) => at >= lines.length)) return;
  if (hint && !hint.closes) yield later(anyHeight, COSTS.anyHeight + (hint.counts ? 1 : 0));
  if (!hint?.isPart) yield later(unhinted, LEAST_GUESS + (isTold ? COSTS.unhinted : 0));
}

export function fits(items: Items, sample: SampleText): boolean {
  const cursor = startOf(sample);
  if (!matchItems(items, cursor)) return false;
  return sample.runsOn ? cursor.at < sample.lines.length : cursor.at === sample.lines.length;
}

const MOVES: readonly State["move"][] = [hinted, reread, blocks, anyHeight, unhinted];

/** Layouts that have come equally far differ only in later cases, so the cheapest few will do. */
function isWorthTrying(state: State, visits: Map<string, number>): boolean {
  const { move, framing, hints, cursors } = state;
  const kind = MOVES.indexOf(move);
  const next = [hints.length, hints[0]?.counts, hints[0]?.row.names];
  const key = [kind, framing, next, cursors.map(({ at }) => at)].join();
  const times = visits.get(key) ?? 0;
  visits.set(key, times + 1);
  return move === hinted ? times < 8 || hints.length === 0 : times < 3;
}

export function findLayout(
  told: ToldLayout,
  samples: readonly SampleText[],
): FoundLayout | undefined {
  const closing = closingLine(samples, told);
  const start = { told, samples, closing, hints: told.hints, cursors: samples.map(startOf) };
  const open: Priced<State>[] = [];
  const queue = (state: State): void => {
    const cost = state.cost + COSTS.lostName * Math.min(lostOf(state, told.hints, state.hints), 4);
    open.splice(open.findLastIndex((other) => other[1] >= cost) + 1, 0, [state, cost]);
  };
  for (const framing of ["single", "counted", "until", "to end"] as const) {
    const cost = framingCost(framing, told);
    if (framing !== "until" || closing !== undefined)
      queue({ ...start, framing, items: [], skipped: [], unhinted: 0, cost, move: hinted });
  }
  const visits = new Map<string, number>();
  // A step takes longer over large samples.
  const bulk = samples
    .flatMap(({ lines }) => lines)
    .reduce((sum, { words }) => sum + words.length, 0);
  const steps = Math.max(FEWEST_STEPS, MOST_STEPS / (1 + bulk / 20_000));
  for (let step = 0; step < steps && open.length > 0; ) {
    const [[state]] = open.splice(-1);
    if (!state.move) return state;
    if (!isWorthTrying(state, visits)) continue;
    step++;
    for (const next of state.move(state)) queue(next);
  }
  return open.findLast(([{ move }]) => !move)?.[0];
}
