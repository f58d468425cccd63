/** For a list that is never reordered, where a thing's place is its identity. */
export function numbered<T>(list: readonly T[] = []): { key: number; value: T }[] {
  return list.map((value, key) => ({ key, value }));
}
