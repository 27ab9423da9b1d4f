import type { Briefing, BriefingStory } from "@mas/report";
import { sharesOfQuery, tokensIn, withLanguages } from "@mas/text";
import type { Document } from "@mas/tree";
import { greatest, group, groups, max } from "d3-array";
import { daysBetween } from "./days.js";
import { entriesOf } from "./entries.js";
import { documentsOf, type LeftOut, noteOn, notesOn } from "./left-out.js";
import { type Entry, type Memory, mergeMemories } from "./memory.js";
import { type BriefOptions, checkOptions } from "./options.js";
import { articlesOf, recall } from "./recall.js";
import { sortNews } from "./sorting.js";
import { summarizeStories } from "./summaries.js";

export interface FullBriefing extends Briefing {
  readonly leftOut: LeftOut;
  /** For a feed: this briefing's stories, then those of the briefings that the memory holds. */
  readonly entries: readonly Entry[];
}

export interface BriefResult {
  /** `@mas/report` prints it. */
  readonly briefing: FullBriefing;
  /** Give it to the next call, once the reader has had this briefing. */
  readonly memory: Memory;
}

const LEAST_BEARING = 0.5;

/** Tells what has been corrected, and then the stories that the reader has not had, the most important first. */
export async function brief(input: readonly Document[], given: BriefOptions = {}): Promise<BriefResult> {
  checkOptions(given);
  const all = await withLanguages([...input, ...(given.known ?? [])], given.language);
  const options = { ...given, known: all.slice(input.length) };
  const { since = "", query, failures = [], now = new Date() } = options;
  const today = now.toISOString().slice(0, 10);
  // One day ahead is allowed, since the writer's time zone may be ahead of UTC.
  const isPostdated = ({ date }: Document): boolean => daysBetween(today, date) > 1;
  const documents = all
    .slice(0, input.length)
    .map((one) => (isPostdated(one) ? { ...one, date: undefined, time: undefined } : one));
  const recalled = recall(documents, options.memory?.articles ?? []);
  const sorted = sortNews(recalled, options);

  const [recent, old] = partition(sorted.stories, (story) =>
    story.documents.some(({ date }) => !date || date >= since),
  );
  const offTopic = await notBearingOn(query, [...sorted.corrections, ...recent]);
  const { shown, stale } = await summarizeStories(
    recent.filter((story) => !offTopic.has(story)),
    sorted.additions,
    options,
  );
  // A story that was only listed may yet earn a summary, but is not listed twice.
  const [news, listedBefore] = partition(
    shown,
    (story) => Boolean(story.summary) || story.documents.some((document) => !sorted.had.get(document)),
  );
  const stories = [...sorted.corrections.filter((story) => !offTopic.has(story)), ...news].map(withSection);

  const leftOut = {
    told: [...sorted.told, ...documentsOf([...stale, ...listedBefore])],
    old: documentsOf(old),
    offTopic: documentsOf([...offTopic]),
    muted: sorted.muted,
  };
  const notes = [
    ...notesOn(leftOut, options),
    ...noteOn("Taken as undated:", input.filter(isPostdated), "dated in the future"),
    ...(since && news.some(({ date = "" }) => date < since) ? ["Stories with no date are kept."] : []),
  ];
  const date = max(documents, ({ date }) => date || undefined);
  const briefing = { date, stories, failures, leftOut, notes };

  const had = new Map(sorted.had);
  for (const story of [...stories, ...stale])
    for (const document of story.documents)
      had.set(document, story.summary || story.revision ? "told" : "listed");
  const articles = recalled.flatMap((one) => {
    const how = had.get(one.document);
    return how ? articlesOf(one, how, today) : [];
  });
  const entries = entriesOf(briefing, sorted.had, options.memory, now);
  const memory = mergeMemories(options.memory, { articles, entries }, now);
  return { briefing: { ...briefing, entries: memory.entries }, memory };
}

async function notBearingOn(
  query: string | undefined,
  stories: readonly BriefingStory[],
): Promise<Set<BriefingStory>> {
  const offTopic = new Set<BriefingStory>();
  if (!query) return offTopic;
  for (const [language, own] of group(stories, ({ documents }) => documents[0].language ?? "en")) {
    const bearings = await bearingsOf(query, own, language);
    for (const [at, story] of own.entries()) if (bearings[at] < LEAST_BEARING) offTopic.add(story);
  }
  return offTopic;
}

async function bearingsOf(
  query: string,
  stories: readonly BriefingStory[],
  language: string,
): Promise<number[]> {
  const texts = stories.map(({ documents, revision, earlier = [] }) =>
    // A retraction may have none of the words of what it retracts.
    [...documents, ...(revision ? earlier : [])]
      .flatMap(({ title = "", text }) => [title, text])
      .join("\n\n"),
  );
  if (language === "en") return (await import("@mas/relevance")).bearingOn(query, texts);
  const [asked, ...tokens] = [query, ...texts].map((text) => tokensIn(text, language));
  return sharesOfQuery(asked, tokens, language);
}

/** A story goes where most of its articles are filed. */
function withSection(story: BriefingStory): BriefingStory {
  const sections = story.documents.flatMap(({ section }) => section || []);
  return { ...story, section: greatest(groups(sections, String), ([, all]) => all.length)?.[0] };
}

function partition<Item>(items: readonly Item[], test: (item: Item) => boolean): [Item[], Item[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}
