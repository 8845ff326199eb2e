// Comparisons of elements, such as `a_i < a_{i+1}`, as rules for every index.
import { isConstant } from "../formula/chains.ts";
import { bracketed } from "../formula/term.ts";
import { bare, isSymbolic, type Scope } from "./scope.ts";

/** Comparisons of two elements of one name that the notation has a word for. */
function idiom(left: string, relation: string, right: string, scope: Scope): string[] | undefined {
  const [a, b] = [bare(left), bare(right)];
  const field = scope.behind(left);
  if (relation === "!=" && left !== right && a === b && !a.includes("@")) {
    const isString = field?.repeated && field.holds === "symbols" && left.endsWith("[@i]");
    const isRows = isString || (field?.sizes.length === 2 && !left.includes("]["));
    return [isRows ? `distinct(rows(${a}))` : `distinct(${a.replace(/[()]/g, "")})`];
  }
  if (!field || field !== scope.behind(right)) return undefined;
  const { name, sizes } = field;
  if (relation === "=" && left !== right && a === b && sizes.length === 2)
    return [`symmetric(${name})`];
  const steps = /^\w+\[@(\w)\] \w+\[@\1 \+ 1\]$|^\w+\[@(\w) - 1\] \w+\[@\2\]$/.test(
    `${left} ${right}`,
  );
  if (!steps || relation[0] !== "<") return undefined;
  return [`sorted(${name})`, ...(relation === "<" ? [`distinct(${name})`] : [])];
}

/** The notation's `/` rounds down, which would loosen a lower bound such as `N/2 ≤ M`. A ceiling is exact. */
export const roundsDown = (term: string): boolean => /\/(?![\w()]+ \+ 1\))/.test(term);

/** Whether `A_i` and `B_j` stand on one repeated line, where their bare names would mean the same turn. */
function comparesTurns(left: string, right: string, scope: Scope): boolean {
  const [one, other] = [left, right].map((side) => /(\w+)\[@(\w)\]/.exec(side) ?? []);
  const [a, b] = [scope.find(one[1]), scope.find(other[1])];
  return (
    one[2] !== other[2] && a?.line === b?.line && a?.sizes.length === 0 && b?.sizes.length === 0
  );
}

function acrossTurns(left: string, relation: string, right: string): string[] | undefined {
  const [names, others] = [left, right].map((side) => side.replace(/[()]/g, "").split(", "));
  if (relation !== "!=") return undefined;
  if (names.length === 1) return [`apart(${left}, ${right})`];
  return names.join() === others.reverse().join() ? [`simple${left}`] : undefined;
}

export const notAllEqual = ([first, ...others]: readonly string[]): string =>
  others.map((other) => `${first} != ${other}`).join(" or ");

/** A digit is a symbol where it is compared with one. */
export function typed(text: string, other: string, scope: Scope): string {
  const field = scope.behind(other);
  if (!field) return text;
  return isSymbolic(field) ? text.replace(/^\d$/, '"$&"') : text.replace(/^"(-?\d+)"$/, "$1");
}

/** An index that stands as a value. The notation counts a list from 1, and a statement may start at `p_2`. */
const BARE_INDEX = /@i\b(?![^[]*\])/g;

/** A rule whose text may hold indices, as one that holds for all of them. */
export function forEvery(claim: string, scope: Scope): string | undefined {
  const elements = (claim.match(/\w+(?:\[[^[\]]*\])+/g) ?? []).filter((one) => one.includes("@"));
  const list = scope.behind(elements[0] ?? "");
  const first = list?.line.sentences.join().match(`\\b${list.said}_\\{(\\d)`)?.[1] ?? "1";
  const index = list?.isNumbered ? "i" : "@i";
  const shifted =
    first === "1" ? index : `(${index} ${first === "0" ? "- 1" : `+ ${Number(first) - 1}`})`;
  const text = claim
    .replace(/(?<=\[)\w+\[@\w\](?=\])/g, bare)
    .replace(BARE_INDEX, shifted)
    .replace(/= \((@?i) \+ 1\) - 1$|< \((@?i) \+ 1\)$/, (_, one, other) =>
      one ? `= ${one}` : `<= ${other}`,
    );
  const tables = new Set(elements.filter((element) => scope.behind(element)?.sizes.length));
  if (tables.size <= 1 && !bare(text).includes("@")) return bare(text);
  const indices = [...new Set(text.match(/(?<=@)\w/g))];
  if (!indices.every((one) => elements.join().includes(`@${one}`))) return undefined;
  const line = /^(\w+(?:\[@\w\]\[[^@\]]+\]|\[[^@\]]+\]\[@\w\])) \S+ [^@]+$/.test(text);
  return line ? text.replace(/@\w/, "*") : `for ${indices.join(", ")}: ${text.replaceAll("@", "")}`;
}

/** One comparison, whose sides may hold indices, as rules. */
export function comparison(
  left: string,
  relation: string,
  right: string,
  scope: Scope,
): string[] | undefined {
  const known = idiom(left, relation, right, scope);
  if (known) return known;
  // Under a repeat, `S_i` is a whole string too.
  const isWhole = (side: string): boolean => {
    const { sizes = [], holds, repeated } = scope.behind(side) ?? {};
    return (
      holds === "symbols" && sizes.length === 1 && side.split("[").length <= 1 + Number(repeated)
    );
  };
  if (isWhole(left) && isWhole(right))
    return /^!?=$/.test(relation) && new Set(`${left} ${right}`.match(/@\w/g)).size < 2
      ? [`${bare(left)} ${relation} ${bare(right)}`]
      : undefined;
  if (comparesTurns(left, right, scope)) return acrossTurns(bare(left), relation, bare(right));
  const [small, large] = relation === ">=" ? [right, left] : [left, right];
  if (/^[<>]=$/.test(relation) && roundsDown(small)) {
    const [, above, below] = /^\(?([\w[\]@]+|\([^/]*\))\/(\w+)\)?$/.exec(small) ?? [];
    return above ? comparison(above, "<=", `${below}*${bracketed(large)}`, scope) : undefined;
  }
  const text = `${typed(left, right, scope)} ${relation} ${typed(right, left, scope)}`;
  const isFixed = isConstant(left) || isConstant(right);
  const rule = forEvery(
    isFixed ? text.replace(/(\w+)\[@(\w)\]\[@\2\]/g, "diagonal($1)") : text,
    scope,
  );
  // A rule for every index bounds no name, so its loosest case is written too.
  const [, name, bound] = /^for [ij, ]+: (\w+)\[i\](?:\[j\])? (<=? [^[j]*)$/.exec(rule ?? "") ?? [];
  if (!rule || !name) return rule ? [rule] : undefined;
  const last = bracketed(scope.find(name)?.sides[0] ?? "");
  const loosest = bound.replace(/(?<=- \(?)i\b/g, "1").replace(/\bi\b/g, last);
  return [rule, `${name} ${loosest.replace(/ \(([^()]*)\)$/, " $1")}`];
}
