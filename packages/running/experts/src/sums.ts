/** `true` counts as 1, so this also counts the items that pass a test. */
export function sumOf<Item>(
  items: readonly Item[],
  measure: (item: Item, at: number) => number | boolean,
): number {
  let sum = 0;
  for (let at = 0; at < items.length; at++) sum += +measure(items[at], at);
  return sum;
}

/** Zero, if there are no items. */
export function meanOf<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  return sumOf(items, measure) / Math.max(1, items.length);
}
