import { counted } from "@mas/report";
import type { Document } from "@mas/tree";
import { contentOf, documentsOf, type Entry, takeName, unnumbered } from "./entries.js";

/** A document is a corrected version of another if it has this share of that one's words. */
const KEPT_SHARE = 0.7;

/** What becomes of a file beside an earlier one of its name. */
export type Outcome = "added" | "repeated" | "replacing" | "beside";

export interface Placed {
  /** The file, under the name that it gets. */
  readonly entry: Entry;
  readonly outcome: Outcome;
  /** The name of the earlier file. */
  readonly rival?: string;
}

/**
 * A name alone does not make two files one: tomorrow's export has today's name. So a file replaces its namesake
 * only if that loses no document. `wanted` is the user's word on it.
 */
export function placeArrivals(
  entries: readonly Entry[],
  arrivals: readonly Entry[],
  isKnown: (document: Document) => boolean,
  wanted?: "replacing" | "beside",
): Placed[] {
  const taken = new Set(entries.map(({ name }) => name));
  const unclaimed = new Set(entries);
  return arrivals.map((entry): Placed => {
    if (entry.documents.length === 0) return { entry, outcome: "added" };
    // A file that is chosen by itself comes without its folder.
    const file = unnumbered(entry.name);
    const namesakes = [...unclaimed].filter(({ name }) =>
      file.includes("/") ? unnumbered(name) === file : `/${unnumbered(name)}`.endsWith(`/${file}`),
    );
    const claim = (rival: Entry, outcome: Outcome): Placed => {
      unclaimed.delete(rival);
      return { entry: renamed(entry, rival.name), outcome, rival: rival.name };
    };
    const twin = namesakes.find((other) => contentsOf(other) === contentsOf(entry));
    if (twin) return claim(twin, "repeated");
    const unread = namesakes.filter(({ documents }) => documents.length === 0);
    if (unread.length > 0) return claim(unread.find(({ name }) => name === entry.name) ?? unread[0], "added");
    const last = namesakes.at(-1);
    const older = namesakes.findLast((other) => carriesOn(entry, other, isKnown));
    const replaced = wanted === "replacing" ? (older ?? last) : !wanted && older;
    if (replaced) return claim(replaced, "replacing");
    const name = takeName(taken.has(entry.name) ? file : entry.name, taken);
    return { entry: { ...entry, name }, outcome: last ? "beside" : "added", rival: last?.name };
  });
}

export function messageOn(placed: readonly Placed[]): string {
  const namesOf = (outcome: Outcome): string => {
    const some = placed.filter((each) => each.outcome === outcome);
    return some.length > 1 ? counted(some.length, "file") : (some[0]?.rival ?? "");
  };
  const added = placed.flatMap(({ entry, outcome }) => (["added", "beside"].includes(outcome) ? entry : []));
  const { length } = documentsOf(added);
  return [
    length > 0 && `Added ${counted(length, "document")}.`,
    namesOf("beside") && `Kept the earlier ${namesOf("beside")} too.`,
    namesOf("replacing") && `Replaced the earlier ${namesOf("replacing")}.`,
    namesOf("repeated") && `Already here: ${namesOf("repeated")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether it has each earlier document, as it was or corrected. A known one must stay, to show what was corrected. */
function carriesOn(later: Entry, earlier: Entry, isKnown: (document: Document) => boolean): boolean {
  const contents = new Set(later.documents.map(contentOf));
  return earlier.documents.every(
    (old, at) => contents.has(contentOf(old)) || (!isKnown(old) && corrects(later.documents[at], old)),
  );
}

function corrects(document: Document | undefined, old: Document): boolean {
  if (!document || document.date !== old.date || document.url !== old.url) return false;
  const [before, now] = [old, document].map(({ text }) => new Set(text.match(/[\p{L}\p{N}]+/gu)));
  return [...before].filter((word) => now.has(word)).length >= KEPT_SHARE * before.size;
}

function contentsOf({ documents }: Entry): string {
  return documents.map(contentOf).join();
}

/** Its documents get the ids that they had under that name, so that the user's choices still find them. */
function renamed(entry: Entry, name: string): Entry {
  const [from, to] = [unnumbered(entry.name), unnumbered(name)];
  const documents = entry.documents.map((document) =>
    document.id.startsWith(from) ? { ...document, id: to + document.id.slice(from.length) } : document,
  );
  return { ...entry, name, documents };
}
