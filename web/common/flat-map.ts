/** As `items.flatMap(expand)`, which V8 runs several times more slowly than a loop. For code that every call passes. */
export function flatMap<Item, Result>(items: readonly Item[], expand: (item: Item) => Result | Result[]): Result[] {
  const results: Result[] = [];
  for (const item of items) {
    const expanded = expand(item);
    if (!Array.isArray(expanded)) results.push(expanded);
    else for (const result of expanded) results.push(result);
  }
  return results;
}
