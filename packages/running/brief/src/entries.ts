import { type Briefing, type BriefingStory, failureToHtml, storyToHtml } from "@mas/report";
import { pageOf } from "@mas/stories";
import type { Document } from "@mas/tree";
import { digestOf } from "./digest.js";
import type { Entry, Memory } from "./memory.js";
import { sharedPages } from "./recall.js";
import type { Sorted } from "./sorting.js";

/**
 * An entry of a feed for each story and each failure. A story's id comes from the link or title of its oldest
 * article, so it outlasts edits and further articles. News that follows an entry in `memory` gets an id of its own.
 */
export function entriesOf(
  { stories, failures = [] }: Briefing,
  had: Sorted["had"],
  memory: Memory | undefined,
  now: Date,
): Entry[] {
  const made = now.toISOString().slice(0, 10);
  const shared = sharedPages(stories.flatMap(({ documents }) => documents));
  const nameOf = ({ url, title, source, id }: Document): string =>
    (!shared.has(pageOf(url)) && pageOf(url)) || `${title ?? id} ${source}`;
  const earlier = new Set(memory?.entries.map(({ id }) => id));
  const taken = new Set<string>();

  function entryOf(story: BriefingStory): Entry {
    const moments = story.documents.flatMap((document) => momentOf(document) ?? []);
    const [first] = story.documents.toSorted(
      (a, b) => (momentOf(a) ?? +now) - (momentOf(b) ?? +now) || nameOf(a).localeCompare(nameOf(b), "en"),
    );
    let id = urnOf(nameOf(first));
    // A story that was listed before, and is summarized now, keeps its id so that it replaces its earlier entry.
    const isLeftover = story.documents.every((document) => had.get(document));
    if (taken.has(id) || (earlier.has(id) && !isLeftover)) id = urnOf([id, made, first.date, first.text]);
    taken.add(id);
    // Atom has no way to say "unknown", and the time of the run would make an undated entry new each time.
    const published = moments.reduce((a, b) => Math.max(a, b), 0);
    const updated = new Date(story.revision || (memory && published === 0) ? now : published).toISOString();
    const link = story.sources.find(({ url }) => url)?.url;
    const { headline: title, section } = story;
    return { id, title, updated, made, link, section, html: storyToHtml(story) };
  }

  const failed = failures.map((failure): Entry => {
    const title = `Could not read ${failure.input}`;
    const updated = `${made}T00:00:00.000Z`;
    return { id: urnOf([title, made]), title, updated, made, html: failureToHtml(failure) };
  });
  return [...stories.map(entryOf), ...failed];
}

function momentOf({ time, date }: Document): number | undefined {
  // A time without an offset would be read in the machine's own zone.
  return Date.parse(time?.replace(/T[\d:.]+$/, "$&Z") ?? date ?? "") || undefined;
}

/** A UUID of version 8, which RFC 9562 leaves to its maker. */
export function urnOf(value: unknown): string {
  return digestOf(value).replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, "urn:uuid:$1-$2-8$3-8$4-$5");
}
