/** Three versions of some saved work: this tab's, another tab's, and the one that both began with. */
export interface Versions<Saved> {
  readonly base: Saved | undefined;
  readonly mine: Saved;
  readonly theirs: Saved;
}

/** Their items less those that this tab has removed, and the items that only this tab has added. */
export function compareLists<Item>({ base = [], mine, theirs }: Versions<readonly Item[]>): [Item[], Item[]] {
  const [had, have, got] = [base, mine, theirs].map((items) => {
    const keys = new Set(items.map((item) => JSON.stringify(item)));
    return (item: Item): boolean => keys.has(JSON.stringify(item));
  });
  return [theirs.filter((item) => have(item) || !had(item)), mine.filter((item) => !had(item) && !got(item))];
}

export function mergeLists<Item>(versions: Versions<readonly Item[]>): Item[] {
  return compareLists(versions).flat();
}

/** Their fields, but for those that this tab has changed. */
export function mergeFields<Saved extends object>({ base, mine, theirs }: Versions<Saved>): Saved {
  const changed = Object.entries(mine).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(base?.[field as keyof Saved]),
  );
  return { ...theirs, ...Object.fromEntries(changed) };
}
