import type { BriefingStory } from "@mas/report";
import { headlineFor, type Story } from "@mas/stories";
import type { Document, ErrorCode, MasError, Summary } from "@mas/tree";
import pMap from "p-map";
import { daysBetween } from "./days.js";
import { type BriefOptions, DEFAULT_WORDS, type Summarizer } from "./options.js";
import { quotation } from "./quotation.js";
import { saysAgain } from "./recall.js";
import type { Sorted } from "./sorting.js";

/** These would fail every story alike. */
const FATAL: ReadonlySet<ErrorCode> = new Set(["usage", "model", "service"]);
const MAX_KNOWN = 30;
/** A story that returns after this many days of silence is told in full. */
const SILENT_DAYS = 5;

interface Summarized {
  /** In the order given. Those past `top`, and those that failed, have no summary. */
  readonly shown: BriefingStory[];
  /** Continuing stories whose articles hold no news. They take none of the `top` places. */
  readonly stale: BriefingStory[];
}

export async function summarizeStories(
  stories: readonly Story[],
  additions: Sorted["additions"],
  options: BriefOptions,
): Promise<Summarized> {
  const { summarize, top = Infinity, concurrency = 1, signal } = options;
  const result: Summarized = { shown: [], stale: [] };
  let [next, done] = [0, 0];

  async function summarized(story: Story): Promise<BriefingStory> {
    try {
      const made = await summaryOf(story, summarize as Summarizer, options);
      const summary = additionsTo(story, made, additions, options) ?? made;
      // The answer to a query may be a detail, which would not name the story.
      const headline =
        summary.text && !options.query ? headlineFor(summary.text, story.documents) : story.headline;
      return { ...listed(story), headline, summary };
    } catch (error) {
      signal?.throwIfAborted();
      const { name, code, message } = error as MasError;
      if (name !== "MasError" || FATAL.has(code)) throw error;
      options.onWarning?.(`"${story.headline}" is listed with no summary. ${message}`);
      return listed(story);
    } finally {
      options.onProgress?.(++done, next);
    }
  }

  while (summarize && result.shown.length < top && next < stories.length) {
    const round = stories.slice(next, next + top - result.shown.length);
    next += round.length;
    for (const story of await pMap(round, summarized, { concurrency, signal }))
      result[story.summary?.anythingNew === false ? "stale" : "shown"].push(story);
  }
  return { shown: [...result.shown, ...stories.slice(next).map(listed)], stale: result.stale };
}

async function summaryOf(story: Story, summarize: Summarizer, options: BriefOptions): Promise<Summary> {
  const { sentences, words = sentences ? undefined : DEFAULT_WORDS, query, since = "", signal } = options;
  const { documents, earlier, date } = story;
  const tell = (fresh: readonly Document[], known: readonly Document[]): Promise<Summary> =>
    summarize(fresh, { words, sentences, query, known: known.slice(0, MAX_KNOWN), signal });
  const named = earlier.filter((document) => options.known?.includes(document));
  const remembered = earlier.filter((document) => !named.includes(document));

  // An old story is here only for its undated articles, so what they add is what to tell.
  if (date && date < since) {
    const undated = documents.filter((document) => !document.date);
    const summary = await tell(undated, [...documents.filter((document) => document.date), ...earlier]);
    if (summary.anythingNew !== false) return summary;
  }
  if (remembered.every((document) => daysBetween(document.date, date) >= SILENT_DAYS))
    return tell(documents, named);
  const summary = await tell(documents, earlier);
  const returns = documents.some(
    (document) =>
      remembered.some((old) => saysAgain(old, document)) &&
      !remembered.some((old) => daysBetween(old.date, document.date) <= 1),
  );
  return summary.anythingNew === false && returns ? tell(documents, named) : summary;
}

/** Where the story is one article that has grown, the update is its new sentences, whatever the summary chose. */
function additionsTo(
  { documents }: Story,
  { anythingNew, sentences }: Summary,
  additions: Sorted["additions"],
  { words = DEFAULT_WORDS, query }: BriefOptions,
): Summary | undefined {
  const added = additions.get(documents[0]);
  if (!added || documents.length > 1 || anythingNew === false || query) return undefined;
  const startsOf = (passages: readonly { start: number }[]): string =>
    `${passages.map(({ start }) => start)}`;
  if (startsOf(sentences.map(({ source }) => source)) === startsOf(added)) return undefined;
  const quoted = quotation(documents[0], [], added, words);
  return quoted?.sentences.length === added.length && quoted.words <= words ? quoted : undefined;
}

function listed(story: Story): BriefingStory {
  return { ...story, isUpdate: story.earlier.length > 0 };
}
