import type { Document } from "@mas/tree";
import { placeArrivals } from "./arrivals.js";
import { contentOf, documentsOf, type Entry, withArrivals } from "./entries.js";
import { compareLists, mergeLists, type Versions } from "./merge.js";
import type { Problem } from "./problems.js";

export interface SavedLibrary {
  readonly entries: readonly Entry[];
  readonly known: readonly Document[];
  readonly problems?: readonly Problem[];
  /** The files that were given, and are not read yet. */
  readonly waiting?: readonly string[];
}

/** Where two tabs have each added a file of one name, both stay. */
export function mergeLibraries({ base, mine, theirs }: Versions<SavedLibrary>): SavedLibrary {
  const versionsOf = <Item>(pick: (saved: SavedLibrary) => readonly Item[]): Versions<readonly Item[]> => ({
    base: base && pick(base),
    mine: pick(mine),
    theirs: pick(theirs),
  });
  const [kept, added] = compareLists(versionsOf(({ entries }) => entries));
  const own = added.filter(({ isExample }) => !isExample || kept.length === 0);
  const placed = placeArrivals(kept, own, () => true, "beside").map(({ entry }) => entry);
  const entries = withArrivals(kept, placed);
  const known = new Set(mergeLists(versionsOf(({ known }) => known.map(contentOf))));
  return {
    entries,
    known: documentsOf(entries).filter((document) => known.has(contentOf(document))),
    problems: mergeLists(versionsOf(({ problems = [] }) => problems)),
    waiting: mergeLists(versionsOf(({ waiting = [] }) => waiting)),
  };
}
