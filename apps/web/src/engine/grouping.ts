import { brief, type Summarizer } from "@mas/brief";
import { type BriefingStory, citationOf } from "@mas/report";
import { isMixture } from "@mas/stories/mixture";
import type { Document } from "@mas/tree";
import type { Grouping, News, Scope, StoryOutline } from "./protocol.js";

/** The stories of `mas brief`, which are only those that bear on a `query`. */
export async function group({ documents, known }: Scope, query?: string): Promise<Grouping> {
  // A briefing finds corrections by what its memory holds.
  const { memory } = await brief(known);
  const { briefing } = await brief(documents, { known, memory, query });
  // It also leaves out what the reader has had, which this list must still show.
  const repeated = await brief(briefing.leftOut.told, { known, query });
  const stories = [...briefing.stories, ...repeated.briefing.stories].map((story) => outlineOf(story, known));
  const needsList = stories.some(({ revision }) => revision) || (stories.length > 1 && isMixture(documents));
  return { stories, needsList };
}

/** What a briefing would say that the story adds to the known documents. */
export async function newsIn({ documents, known }: Scope, summarize: Summarizer): Promise<News> {
  const { stories } = (await brief(documents, { known, summarize })).briefing;
  return { isNew: stories.length > 0, changes: stories.flatMap(changesIn) };
}

function outlineOf(story: BriefingStory, known: readonly Document[]): StoryOutline {
  const { headline, date, revision, summary, earlier = [], sources } = story;
  const knownIds = new Set(known.map(({ id }) => id));
  return {
    headline,
    date,
    documents: story.documents.map(({ id }) => id),
    // A corrected article is summarized in full, under its notice.
    earlier: revision ? [] : earlier.map(({ id }) => id).filter((id) => knownIds.has(id)),
    sourceCount: sources.length,
    outlets: [...new Set(sources.flatMap((source) => citationOf(source, 0).outlet ?? []))],
    revision,
    changes: revision ? [...changesIn(story), ...(summary ? [summary.text] : [])] : [],
  };
}

function changesIn({ changes = [] }: BriefingStory): string[] {
  return changes.map(({ text }) => text);
}
