// A number that is not whole is a fraction in its lowest terms.

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

/** Needs `bottom` > 0. */
export function fraction(top, bottom) {
  const common = gcd(top, bottom);
  if (common === bottom) return top / bottom;
  return {
    top: top / common,
    bottom: bottom / common,
    toString: () => `${top / common}/${bottom / common}`,
  };
}

export const topOf = (value) => value.top ?? value;
export const bottomOf = (value) => value.bottom ?? 1n;

/** Gives `action` the tops of two numbers over one bottom, and then that. Symbols stay as they are. */
export const overOneBottom = (action) => (a, b) =>
  a.bottom || b.bottom
    ? action(topOf(a) * bottomOf(b), topOf(b) * bottomOf(a), bottomOf(a) * bottomOf(b))
    : action(a, b, 1n);

export const isBelow = overOneBottom((a, b) => a < b);
