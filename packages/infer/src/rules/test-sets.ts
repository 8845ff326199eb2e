// Code Jam bounds each test set apart. The format takes the last set's bounds, and the least values of any set.
import type { Understanding } from "./read-sentence.ts";
import type { ReadRule } from "./sentence.ts";

const BOUNDED = /^(?:(\d+) <= ([\w, ]+) <= (.+)|(\w+) = (\d+))$/;

function boundsIn({ text }: ReadRule): { name: string; least: number; most: string }[] {
  const [, least, names, most, name, value] = BOUNDED.exec(text) ?? [];
  return (
    (names ?? name)
      ?.split(", ")
      .map((one) => ({ name: one, least: Number(least ?? value), most: most ?? value })) ?? []
  );
}

const FEW = /,? ?\b(?:for|in) (?:at most|up to|no more than|exactly) (\d+) (?:test )?cases[,:]? ?/i;
const OTHERS =
  /,? ?\b(?:for|in) (?:all )?(?:the )?(?:remaining|other|rest of the|exactly \w ?- ?\d+|but \d+) (?:test )?cases[,:]? ?/i;

/** Reads "N ≤ 1000 for at most 5 test cases. For the remaining cases, N ≤ 40" as a count of the large ones. */
export function withFewLargeCases(
  set: readonly Understanding[],
  read: (sentence: string) => Understanding,
): readonly Understanding[] {
  const [few, others] = [FEW, OTHERS].map((pattern) =>
    set.findIndex(({ sentence }) => pattern.test(sentence)),
  );
  if (few < 0 || others <= few) return set;
  const reread = (from: number, to: number): Understanding[] =>
    set.slice(from, to).map(({ sentence }) => ({
      ...read(sentence.replace(FEW, "").replace(OTHERS, "")),
      sentence,
    }));
  const [large, small] = [reread(few, others), reread(others, set.length)];
  const limits = small.flatMap(({ rules }) => rules.flatMap(boundsIn));
  if (limits.length === 0) return set;
  const excess = limits
    .map(({ name, most }) => `${name}/${/^\d+$/.test(most) ? Number(most) + 1 : `(${most} + 1)`}`)
    .join(" + ");
  const text = `sum(min(1, ${excess})) <= ${FEW.exec(set[few].sentence)?.[1]}`;
  const guessed = small.some(({ rules }) => rules.some((rule) => rule.guessed));
  const counted = { sentence: set[few].sentence, rules: [{ text, guessed }], isUnstated: false };
  return [
    ...set.slice(0, few),
    ...large,
    counted,
    ...small.map((one) => ({
      ...one,
      rules: one.rules.filter((rule) => boundsIn(rule).length === 0),
    })),
  ];
}

export function reachingDown(rule: ReadRule, earlier: readonly ReadRule[]): ReadRule[] {
  const own = boundsIn(rule);
  const lowest = (name: string): number =>
    Math.min(
      ...earlier
        .flatMap(boundsIn)
        .filter((bound) => bound.name === name)
        .map(({ least }) => least),
    );
  if (own.every(({ name, least }) => least <= lowest(name))) return [rule];
  return own.map(({ name, least, most }) => ({
    ...rule,
    text: `${Math.min(least, lowest(name))} <= ${name} <= ${most}`,
  }));
}
