import type { Briefing, BriefingStory } from "@mas/report";
import { findStories, type Story } from "@mas/stories";
import type { Document } from "@mas/tree";
import { documentsOf, type LeftOut, notesOn } from "./left-out.js";
import { type Memory, memoryOf } from "./memory.js";
import type { BriefOptions } from "./options.js";
import { recallOf } from "./recall.js";
import { summarizeStories } from "./summaries.js";

export interface BriefResult {
  /** `@mas/report` prints it. */
  readonly briefing: Briefing & { readonly leftOut: LeftOut };
  /** Give it to the next call, once the reader has had this briefing. */
  readonly memory: Memory;
}

const LEAST_BEARING = 0.5;

/** Groups mixed news by story, and tells what the reader has not had yet, the most important first. */
export async function brief(
  documents: readonly Document[],
  options: BriefOptions = {},
): Promise<BriefResult> {
  const { known = [], since, query, failures, now = new Date() } = options;
  const memory = recallOf(options.memory?.articles ?? [], now);
  const [toldBefore, untold] = partition(documents, memory.wasTold);
  const stories = findStories(untold, { earlier: [...known, ...memory.told] });
  const [recent, old] = partition(stories, ({ date }) => !date || !since || date >= since);
  const [wanted, offTopic] = query ? await byBearing(recent, query) : [recent, []];

  const { shown, stale } = await summarizeStories(wanted, options);
  // A story that was only listed may yet earn a summary, but is not listed twice.
  const isNews = (story: BriefingStory): boolean =>
    Boolean(story.summary) || !story.documents.every(memory.wasListed);
  const [news, listedBefore] = partition(shown, isNews);
  const leftOut = {
    told: [...toldBefore, ...documentsOf([...stale, ...listedBefore])],
    old: documentsOf(old),
    offTopic: documentsOf(offTopic),
  };
  const undated = since && news.some(({ date }) => !date) ? ["Stories with no date are kept."] : [];
  return {
    briefing: { stories: news, leftOut, failures, notes: [...notesOn(leftOut, options), ...undated] },
    memory: memoryOf(memory.after(documents, news, stale)),
  };
}

async function byBearing(stories: readonly Story[], query: string): Promise<[Story[], Story[]]> {
  const { bearingOn } = await import("@mas/relevance");
  const texts = stories.map(({ documents }) =>
    documents.flatMap(({ title = "", text }) => [title, text]).join("\n\n"),
  );
  const bearings = await bearingOn(query, texts);
  return partition(stories, (_, at) => bearings[at] >= LEAST_BEARING);
}

function partition<Item>(
  items: readonly Item[],
  test: (item: Item, at: number) => boolean,
): [Item[], Item[]] {
  const parts: [Item[], Item[]] = [[], []];
  for (const [at, item] of items.entries()) parts[test(item, at) ? 0 : 1].push(item);
  return parts;
}
