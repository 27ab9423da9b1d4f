import type { BriefingStory } from "@mas/report";
import { findStories, type Story } from "@mas/stories";
import type { Document, RawSentence } from "@mas/tree";
import { correctionOf, noticeIn } from "./corrections.js";
import { developmentsOf } from "./developments.js";
import { muteTest } from "./mute.js";
import { type BriefOptions, DEFAULT_WORDS } from "./options.js";
import { documentOf, howHad, type Recalled } from "./recall.js";

/** The input, by what it means to the reader. Every document is in exactly one place. */
export interface Sorted {
  /** The notices first, then the changes made without notice. */
  readonly corrections: BriefingStory[];
  /** The most important first. Those with no article that the reader has not seen listed come last. */
  readonly stories: (Story & BriefingStory)[];
  readonly told: Document[];
  readonly muted: Document[];
  /** How the reader has had each document, or a version of it that says the same. */
  readonly had: ReadonlyMap<Document, "told" | "listed" | undefined>;
  /** The new sentences of each article that the reader was told in an earlier version. */
  readonly additions: ReadonlyMap<Document, readonly RawSentence[]>;
}

export function sortNews(recalled: readonly Recalled[], options: BriefOptions): Sorted {
  const { known = [], mute = [], memory, words = DEFAULT_WORDS } = options;
  const isMuted = muteTest(mute);
  const had = new Map<Document, "told" | "listed" | undefined>();
  const additions = new Map<Document, RawSentence[]>();
  const sorted: Sorted = { corrections: [], stories: [], told: [], muted: [], had, additions };
  const untold: Document[] = [];
  for (const { document, previous, ...recollection } of recalled) {
    const correction = previous && correctionOf(document, previous, words);
    const { added = [], rewordings = [] } = previous?.difference ?? {};
    const fresh = [...added, ...rewordings.map(({ after }) => after)].sort((a, b) => a.index - b.index);
    if (previous?.article.told) additions.set(document, fresh);
    const isSame = previous && !correction && fresh.length === 0;
    had.set(document, isSame ? howHad(previous.article) : recollection.had);
    if (correction && isMuted(document)) sorted.muted.push(document);
    else if (correction) sorted.corrections.push(correction);
    else (had.get(document) === "told" ? sorted.told : untold).push(document);
  }

  const remembered = (memory?.articles ?? []).flatMap(
    (article) => (article.told && documentOf(article)) ?? [],
  );
  const earlier = [...known, ...remembered, ...sorted.corrections.flatMap(({ documents }) => documents)];
  for (const story of findStories(untold, { earlier })) {
    const muted = story.documents.filter(isMuted);
    // Where most of a story's articles are on a muted subject, so is the story.
    const hidden = 2 * muted.length > story.documents.length ? story.documents : muted;
    sorted.muted.push(...hidden);
    for (const shown of without(story, hidden)) {
      const { changes, withdrawal } = developmentsOf(shown, words);
      const notice = noticeIn(shown, words) ?? withdrawal;
      if (notice) sorted.corrections.push({ ...notice, changes });
      const told = notice?.documents ?? [];
      for (const rest of without({ ...shown, earlier: [...told, ...shown.earlier] }, told))
        sorted.stories.push(notice || changes.length === 0 ? rest : { ...rest, changes });
    }
  }
  const isLeftover = ({ documents }: Story): boolean => documents.every((document) => had.get(document));
  sorted.stories.sort((a, b) => Number(isLeftover(a)) - Number(isLeftover(b)));
  sorted.corrections.sort((a, b) => Number(a.revision === "edit") - Number(b.revision === "edit"));
  return sorted;
}

function without(story: Story, documents: readonly Document[]): Story[] {
  if (documents.length === 0) return [story];
  const rest = story.documents.filter((document) => !documents.includes(document));
  return findStories(rest, { earlier: story.earlier });
}
