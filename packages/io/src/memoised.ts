/** Works a result out once for each key, and keeps it for as long as the key lives. */
export function memoised<Key extends object, Result>(
  make: (key: Key) => Result,
): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Result);
}
