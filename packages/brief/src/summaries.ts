import type { BriefingStory } from "@mas/report";
import type { Story } from "@mas/stories";
import type { ErrorCode, MasError } from "@mas/tree";
import pMap from "p-map";
import type { BriefOptions } from "./options.js";

/** These would fail every story alike. */
const FATAL: ReadonlySet<ErrorCode> = new Set(["usage", "model", "service"]);
const MAX_KNOWN = 30;

export interface Summarized {
  /** In the order given. Those past `top`, and those that failed, have no summary. */
  readonly shown: BriefingStory[];
  /** Continuing stories whose articles hold no news. They take none of the `top` places. */
  readonly stale: BriefingStory[];
}

export async function summarizeStories(
  stories: readonly Story[],
  options: BriefOptions,
): Promise<Summarized> {
  const { summarize, words = 60, top = Infinity, query, concurrency = 1, signal } = options;
  const result: Summarized = { shown: [], stale: [] };
  let [next, done] = [0, 0];

  async function summarized(story: Story): Promise<BriefingStory> {
    try {
      const known = story.earlier.slice(0, MAX_KNOWN);
      return {
        ...unsummarized(story),
        summary: await summarize?.(story.documents, { words, query, known, signal }),
      };
    } catch (error) {
      signal?.throwIfAborted();
      const { name, code, message } = error as MasError;
      if (name !== "MasError" || FATAL.has(code)) throw error;
      options.onWarning?.(`"${story.headline}" is listed with no summary. ${message}`);
      return unsummarized(story);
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
  return { shown: [...result.shown, ...stories.slice(next).map(unsummarized)], stale: result.stale };
}

function unsummarized(story: Story): BriefingStory {
  return { ...story, isUpdate: story.earlier.length > 0 };
}
