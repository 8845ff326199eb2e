// The notation, read a second time. Nothing here or beside it may use the product's code.
// It trusts the format file, and does not say what is wrong with a bad one.
import { fraction } from "./fractions.js";

const TOKEN = /\/\/.*|"(?:\\.|[^"\\])*"|\d+(?:\.\d+)?(?:e-?\d+)?|[A-Za-z]\w*|<=|>=|!=|==|\.\.|\S/g;
const SPELLINGS = {
  "≤": "<=",
  "≦": "<=",
  "≥": ">=",
  "≧": ">=",
  "≠": "!=",
  "×": "*",
  "⋅": "*",
  "−": "-",
  "==": "=",
};
const COMPARISONS = ["<", "<=", "=", "!=", ">=", ">"];

const isName = (token) => /^[A-Za-z]/.test(token ?? "");
const unquote = (token) => token.slice(1, -1).replace(/\\(.)/g, "$1");

function symbolsOf(token) {
  return token.slice(1, -1).replace(/\\(.)|[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g, (range, escaped) => {
    if (escaped) return escaped;
    let all = "";
    for (let code = range.charCodeAt(0); code <= range.charCodeAt(2); code++) {
      all += String.fromCharCode(code);
    }
    return all;
  });
}

const take = (tokens, token) => tokens[0] === token && tokens.shift();

function need(tokens, token) {
  if (!take(tokens, token)) throw new Error(`naive: expected ${token} at ${tokens.join(" ")}`);
}

function listOf(tokens, item) {
  const items = [item(tokens)];
  while (take(tokens, ",")) items.push(item(tokens));
  return items;
}

function bracketed(tokens) {
  const items = listOf(tokens, expression);
  need(tokens, ")");
  return items;
}

function index(tokens) {
  if (take(tokens, "*")) return { all: true };
  const from = expression(tokens);
  return take(tokens, "..") ? { from, to: expression(tokens) } : { at: from };
}

function indexes(tokens) {
  const all = [];
  while (take(tokens, "[")) {
    all.push(index(tokens));
    need(tokens, "]");
  }
  return all;
}

function atom(tokens) {
  const token = tokens.shift();
  if (token === "(") {
    const items = bracketed(tokens);
    return items.length > 1 ? { tuple: items } : items[0];
  }
  if (token[0] === '"') return { symbols: symbolsOf(token) };
  if (!isName(token)) {
    const [digits, zeros = 0] = token.split("e");
    const [whole, after = ""] = digits.split(".");
    const shift = BigInt(zeros) - BigInt(after.length);
    const top = BigInt(whole + after);
    return { number: shift < 0n ? fraction(top, 10n ** -shift) : top * 10n ** shift };
  }
  if (token === "word" && take(tokens, "(")) return { word: unquote(tokens.splice(0, 2)[0]) };
  if (take(tokens, "(")) return { call: token, args: bracketed(tokens) };
  return { name: token, indexes: indexes(tokens) };
}

function signed(tokens) {
  if (take(tokens, "-")) return { call: "-", args: [{ number: 0n }, signed(tokens)] };
  const base = atom(tokens);
  return take(tokens, "^") ? { call: "^", args: [base, signed(tokens)] } : base;
}

const leftToRight = (operators, operand) => (tokens) => {
  let left = operand(tokens);
  while (operators.includes(tokens[0]))
    left = { call: tokens.shift(), args: [left, operand(tokens)] };
  return left;
};
const expression = leftToRight(["+", "-"], leftToRight(["*", "/", "%"], signed));

function counter(tokens) {
  const name = tokens.shift();
  return take(tokens, "in") ? { name, ...index(tokens) } : { name };
}

/** A chain becomes one rule for each pair of neighbours. */
function rulesOf(tokens) {
  const source = tokens.join(" ");
  let counters = [];
  if (tokens.includes(":")) {
    need(tokens, "for");
    counters = listOf(tokens, counter);
    need(tokens, ":");
  }
  const isIf = tokens[0] === "if" && tokens.includes("then");
  const conditions = isIf && take(tokens, "if") ? alternatives(tokens) : [[]];
  if (isIf) need(tokens, "then");
  const demands = alternatives(tokens);
  const rules = isIf || demands.length > 1 ? conditional(conditions, demands) : demands[0];
  return rules.map((rule) => ({ source, counters, ...rule }));
}

/** Chains joined by `and`, between the words `or`. */
function alternatives(tokens) {
  const all = [chain(tokens)];
  while (["and", "or"].includes(tokens[0])) {
    if (tokens.shift() === "or") all.push([]);
    all.at(-1).push(...chain(tokens));
  }
  return all;
}

/** One rule for each condition, and each way to take one comparison from every alternative. */
function conditional(conditions, demands) {
  const picks = ([first, ...rest]) =>
    first ? first.flatMap((one) => picks(rest).map((others) => [one, ...others])) : [[]];
  return conditions.flatMap((given) =>
    picks(demands).map((options) => ({ given, options, args: [...given, ...options] })),
  );
}

function chain(tokens) {
  let lefts = listOf(tokens, expression);
  if (!COMPARISONS.includes(tokens[0])) return lefts;
  const rules = [];
  while (COMPARISONS.includes(tokens[0])) {
    const call = tokens.shift();
    const rights = listOf(tokens, expression);
    for (const left of lefts) {
      for (const right of rights) rules.push({ call, args: [left, right] });
    }
    lefts = rights;
  }
  return rules;
}

/** A block with a turn for each word, which one with a turn for each row may hold. */
function wordRows(name, sizes, symbols, length) {
  const word = { name, sizes: [length], symbols, isWord: true };
  const row = { repeats: true, times: sizes.at(-1), word, body: [] };
  return sizes.length === 1 ? row : { repeats: true, times: sizes[0], body: [row] };
}

function fieldsOf(tokens, used) {
  const fields = [];
  while (tokens.length > 0) {
    const token = tokens.shift();
    if (token === "-") fields.push({ fixed: `-${tokens.shift()}` });
    else if (token[0] === '"')
      fields.push(
        ...unquote(token)
          .split(" ")
          .map((fixed) => ({ fixed })),
      );
    else if (!isName(token)) fields.push({ fixed: token });
    else {
      const sizes = indexes(tokens).map(({ at }) => at);
      const symbols = take(tokens, "of") ? symbolsOf(tokens.shift()) : undefined;
      const hasPoint = !symbols && !used.includes("decimals") && take(tokens, "decimals");
      const decimals = hasPoint ? Number(tokens.shift()) : undefined;
      const isWords =
        symbols && (sizes.length === 2 || !used.includes("words")) && take(tokens, "words");
      if (isWords) return [{ wordRows: wordRows(token, sizes, symbols, expression(tokens)) }];
      fields.push({
        name: token,
        sizes,
        symbols,
        decimals,
        spaced: !symbols || take(tokens, "spaced"),
      });
    }
  }
  return fields;
}

function layoutLine(tokens, used) {
  if (take(tokens, "blank")) return { fields: [] };
  if (tokens[0] === "either" || tokens[0] === "or")
    return {
      branch: tokens[0],
      body: [],
      kind: tokens[2],
      kinds: tokens[4] && symbolsOf(tokens[4]),
    };
  if (!["repeat", "cases"].includes(tokens[0])) {
    const fields = fieldsOf(tokens, used);
    return fields[0].wordRows ?? { fields };
  }
  const block = { repeats: tokens.shift() === "repeat", body: [] };
  if (tokens.length > 2 && tokens.at(-2) === "as") block.counter = tokens.at(-1);
  if (take(tokens, "until")) return { ...block, until: unquote(tokens[0]) };
  if (take(tokens, "to")) return { ...block, toEnd: true };
  return { ...block, times: expression(tokens) };
}

export function parse(text) {
  const layout = [];
  const rules = [];
  // A word that some rule compares is a name.
  const used =
    text
      .match(/.*[<>=≤≥].*/g)
      ?.join(" ")
      .match(/\w+/g) ?? [];
  const open = [{ indent: -1, body: layout }];
  for (const line of text.split(/\r?\n/)) {
    const tokens = (line.match(TOKEN) ?? [])
      .filter((token) => !token.startsWith("//"))
      .map((token) => (Object.hasOwn(SPELLINGS, token) ? SPELLINGS[token] : token));
    if (tokens.length === 0 || /^\s*[\w-]+:/.test(line)) continue;
    const isCall = tokens[1] === "(" && !["repeat", "cases"].includes(tokens[0]);
    if (isCall || tokens.some((token) => token === ":" || COMPARISONS.includes(token))) {
      rules.push(...rulesOf(tokens));
      continue;
    }
    const indent = line.search(/\S/);
    while (open.at(-1).indent >= indent) open.pop();
    const node = layoutLine(tokens, used);
    const { body } = open.at(-1);
    if (node.branch === "or") body.at(-1).branches.push(node);
    else body.push(node.branch ? { branches: [node] } : node);
    if (node.body) open.push({ indent, body: node.body });
  }
  return { layout, rules };
}
