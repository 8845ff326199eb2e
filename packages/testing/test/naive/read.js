// An input becomes a tree of scopes: the file, and one for each turn of a block.
import { demand, evaluate } from "./evaluate.js";
import { fraction } from "./fractions.js";

export function lookUp(scope, name) {
  return scope && (scope.values.get(name) ?? lookUp(scope.parent, name));
}

function cellOf(word, { symbols, decimals }) {
  if (decimals) {
    const [, after] = /^-?(?:0|[1-9][0-9]*)\.([0-9]+)$/.exec(word) ?? [];
    demand(after?.length === decimals && !/^-[0.]+$/.test(word), `bad decimal "${word}"`);
    return fraction(BigInt(word.replace(".", "")), 10n ** BigInt(decimals));
  }
  if (symbols) demand(word.length === 1 && symbols.includes(word), `bad symbol "${word}"`);
  else demand(/^(0|-?[1-9][0-9]*)$/.test(word), `bad number "${word}"`);
  return symbols ? word : BigInt(word);
}

const isOpen = (size, scope) => size.name && lookUp(scope, size.name) === undefined;

/** The value of a size. One that no line reads takes `found`. */
function sizeOf(size, scope, found) {
  if (isOpen(size, scope)) scope.values.set(size.name, BigInt(found));
  const value = evaluate(size, { get: (name) => lookUp(scope, name) });
  demand(value >= 0n, "a negative size");
  return Number(value);
}

function takeCells(words, field, size, scope) {
  const count = sizeOf(size, scope, field.spaced ? words.length : (words[0] ?? "").length);
  const texts = field.spaced || count === 0 ? words.splice(0, count) : [...(words.shift() ?? "")];
  demand(texts.length === count, `${field.name} has a line of the wrong length`);
  return texts.map((text) => cellOf(text, field));
}

export function read(layout, text) {
  demand(text === "" || text.endsWith("\n"), "no final line end");
  const lines = text.split("\n").slice(0, -1);
  let next = 0;
  /** The empty line that has just ended a grid. A `blank` may stand for it. */
  let gap;

  function withLine(use) {
    demand(next < lines.length, "a line is missing");
    const line = lines[next++];
    const words = line === "" ? [] : line.split(" ");
    demand(!words.includes(""), `a stray space on line ${next}`);
    use(words);
    demand(words.length === 0, `line ${next} is too long`);
  }

  function readField(field, words, scope) {
    if (field.fixed) return demand(words.shift() === field.fixed, `no ${field.fixed}`);
    if (field.sizes.length === 0) {
      return scope.values.set(field.name, cellOf(words.shift() ?? "", field));
    }
    const cells = takeCells(words, field, field.sizes[0], scope);
    scope.values.set(field.name, { cells, sizes: [cells.length], isWord: field.isWord });
  }

  function readGrid(field, scope) {
    const [height, width] = field.sizes;
    const first = lines[next] ?? "";
    const cols = sizeOf(
      width,
      scope,
      field.spaced && first ? first.split(" ").length : first.length,
    );
    const runsToGap = isOpen(height, scope);
    let filled = 0;
    while (runsToGap && lines[next + filled]) filled++;
    const rows = sizeOf(height, scope, filled);
    const all = [];
    while (all.length < rows) withLine((words) => all.push(takeCells(words, field, width, scope)));
    scope.values.set(field.name, { cells: all.flat(), sizes: [rows, cols] });
    if (runsToGap && lines[next] === "" && next + 1 < lines.length) gap = next++;
  }

  function readTurn(block, parent) {
    const scope = { block, parent, values: new Map(), children: [] };
    parent?.children.push(scope);
    if (block.counter) {
      const before = parent.children.at(-2);
      scope.values.set(
        block.counter,
        before?.block === block ? before.values.get(block.counter) + 1n : 1n,
      );
    }
    for (const node of block.body) readNode(node, scope);
    return scope;
  }

  function readNode(node, scope) {
    if (node.word) {
      return withLine((words) => {
        demand(words.length === sizeOf(node.times, scope), "a row has too many or too few words");
        for (const word of words.splice(0)) {
          const left = [word];
          readField(node.word, left, readTurn(node, scope));
          demand(left.length === 0, "a word has no letters");
        }
      });
    }
    if (node.fields?.[0]?.sizes?.length === 2) return readGrid(node.fields[0], scope);
    if (node.fields?.length === 0 && gap === next - 1) {
      [gap, next] = [undefined, gap];
    }
    if (node.fields) {
      return withLine((words) => {
        for (const field of node.fields) readField(field, words, scope);
      });
    }
    if (node.branches) {
      const [word] = (lines[next] ?? "").split(" ");
      const branch = node.branches.find(({ body }) => body[0].fields[0].fixed === word);
      demand(branch, `no block starts with "${word}"`);
      const [{ kind, kinds }] = node.branches;
      if (kind) scope.values.set(kind, kinds[node.branches.indexOf(branch)]);
      return readTurn(branch, scope);
    }
    if (node.times) {
      const times = sizeOf(node.times, scope);
      demand(times <= 1e7, "more turns than a file holds");
      for (let turn = 0; turn < times; turn++) readTurn(node, scope);
      return;
    }
    const isOver = () => (node.toEnd ? next === lines.length : lines[next] === node.until);
    demand(!isOver(), "a block has no turn");
    while (!isOver()) {
      const before = next;
      readTurn(node, scope);
      demand(next > before, "a turn reads nothing");
    }
    if (!node.toEnd) next++;
  }

  const file = readTurn({ body: layout });
  demand(next === lines.length, "lines are left over");
  return file;
}
