import {
  isAround,
  type Predicate,
  type Rule,
  repeatsAround,
  sidesApart,
  termsIn,
  testFor,
  type Variable,
  variablesIn,
} from "@gridsmith/io";
import { buildingOf } from "@gridsmith/io/rules";
import { acrossRepeats, tiedNames } from "./crossing.ts";

/** Values of a turn that are chosen as one: the coordinates of a cell, or a tuple that has to be new. */
export interface Tuple {
  readonly variables: readonly Variable[];
  /** Of the rules that name these and nothing else that changes from turn to turn. */
  readonly tests: readonly Predicate[];
  /** For each name, those of the rules that are plain arithmetic and in which it is chosen last. */
  readonly solvable: readonly (readonly Rule[])[];
  readonly distinct: boolean;
}

/** The tuples among the single values of one block. */
export function tuplesOf(values: readonly Variable[], rules: readonly Rule[]): Tuple[] {
  const [first] = values;
  if (!first?.scope.some(({ count }) => count)) return [];
  const tuples = new Map<string, Variable[]>();
  const distinct = new Set<string>();
  const isOuter = (name: Variable) =>
    isAround(name, first) && repeatsAround([name]).length < repeatsAround([first]).length;
  const ownIn = (rule: Rule) => rule.variables.filter((name) => values.includes(name));
  const note = (names: Variable[]) => {
    const key = names.map(({ slot }) => slot).join();
    if (names.length > 0 && names.every((name) => values.includes(name))) tuples.set(key, names);
    return key;
  };
  const exclusions = rules.filter((rule) => isExclusion(rule) && ownIn(rule).length > 0);
  for (const rule of exclusions) note(ownIn(rule));
  for (const rule of rules.filter(({ indices }) => indices.length === 0)) {
    const { unique } = buildingOf(rule);
    if (unique) distinct.add(note([...unique]));
    for (const term of termsIn(rule)) {
      if (term.kind === "cell" && isOuter(term.variable))
        note(variablesIn(term.row, term.col).filter((name) => !isOuter(name)));
    }
  }
  return [...tuples].map(([key, variables]) => {
    const own = rules.filter(
      (rule) =>
        !rule.spans &&
        rule.variables.some((name) => variables.includes(name)) &&
        rule.variables.every((name) => variables.includes(name) || isOuter(name)),
    );
    const across = exclusions
      .filter((rule) => ownIn(rule).every((name) => variables.includes(name)))
      .map((rule) => acrossRepeats(rule, first));
    const solvable = variables.map((name) =>
      own.filter((rule) => isSolvable(rule) && ownIn(rule).at(-1) === name),
    );
    return {
      variables,
      tests: [...own.map(testFor), ...across],
      solvable,
      distinct: distinct.has(key),
    };
  });
}

/** True for a rule such as `(a, b) != (c, d)`: no turn has the values of one in another repeat. */
function isExclusion(rule: Rule): boolean {
  return rule.sides?.sign === "!=" && sidesApart(rule).length > 0 && tiedNames(rule).length > 0;
}

function isSolvable(rule: Rule): boolean {
  return (
    rule.comparison !== undefined &&
    rule.comparison.sign !== "!=" &&
    rule.indices.length === 0 &&
    termsIn(rule).every(({ kind }) => ["number", "name", "apply", "abs"].includes(kind))
  );
}
