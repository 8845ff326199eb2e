// A formula about `a_{i,j}` is about every element. The formula reader marks such indices with `@`.
import { isConstant } from "../formula/chains.ts";
import { isSymbolic, type Scope } from "./scope.ts";

const ELEMENT = /\w+(?:\[[^\]]*\])+/g;
const EVERY = /^(\w+)\[@(\w)\](?:\[@(?!\2)\w\])?$/;

/** `a[@i][@j]` as the bare `a`. */
export function bare(text: string): string {
  return text.replace(ELEMENT, (element) => EVERY.exec(element)?.[1] ?? element);
}

/** Comparisons of two elements of one name that the notation has a word for. */
function idiom(left: string, relation: string, right: string, scope: Scope): string[] | undefined {
  const [a, b] = [bare(left), bare(right)];
  const field = scope.behind(left);
  if (relation === "!=" && left !== right && a === b && !a.includes("@")) {
    const isRows = field?.sizes.length === 2 && !left.includes("][");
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

/** A digit is a symbol where it is compared with one. */
function typed(text: string, other: string, scope: Scope): string {
  const field = scope.behind(other);
  if (!field) return text;
  return isSymbolic(field) ? text.replace(/^\d$/, '"$&"') : text.replace(/^"(-?\d+)"$/, "$1");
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
  let text = `${typed(left, right, scope)} ${relation} ${typed(right, left, scope)}`;
  text = text.replace(/(\w+)\[@(\w)\]\[@\2\]/g, (all, name) =>
    isConstant(left) || isConstant(right) ? `diagonal(${name})` : all,
  );
  const elements = text.match(ELEMENT) ?? [];
  const tables = new Set(
    elements.filter((element) => element.includes("@") && scope.behind(element)?.sizes.length),
  );
  if (tables.size <= 1 && !bare(text).includes("@")) return [bare(text)];
  const indices = [...new Set(text.match(/(?<=@)\w/g))];
  const isPlaced = (index: string): boolean =>
    [...tables].some((element) => element.includes(`@${index}`));
  if (!indices.every(isPlaced)) return undefined;
  const line = /^(\w+(?:\[@\w\]\[[^@\]]+\]|\[[^@\]]+\]\[@\w\])) \S+ [^@]+$/.test(text);
  return [
    line ? text.replace(/@\w/, "*") : `for ${indices.join(", ")}: ${text.replaceAll("@", "")}`,
  ];
}
