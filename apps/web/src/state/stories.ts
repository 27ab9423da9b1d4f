// Groups the documents by story, and knows which of them are being summarized.
import type { Document } from "@mas/tree";
import { computed, signal } from "@preact/signals";
import { engine } from "../engine/client.js";
import type { Grouping, News, Scope, StoryOutline } from "../engine/protocol.js";
import { documentsOf } from "./entries.js";
import { library } from "./inputs.js";
import * as navigation from "./navigation.js";

/** One story, every document together, or the list. */
type Shown = StoryOutline | "all" | "list";

const UNGROUPED: Grouping = { stories: [], needsList: false };

const grouped = signal<Scope & Grouping>({ documents: [], known: [], ...UNGROUPED });
export const all = computed(() => grouped.value.stories);
/** What each story that continues the known documents adds to them, once that is found. */
export const news = signal<ReadonlyMap<StoryOutline, News>>(new Map());
/** Set from a change of the documents until they are grouped again. */
export const isStale = computed(() => grouped.value.documents !== library.fresh.value);

/** Plainly mixed news opens as the list. */
export const shown = computed((): Shown => {
  const { stories, needsList } = grouped.value;
  if (stories.length < 2) return stories[0]?.revision ? stories[0] : "all";
  return chosenAmong(stories) ?? (needsList ? "list" : "all");
});

export const scope = computed(() => scopeOf(shown.value));

export function show(what: Shown): void {
  const made = Date.now();
  if (typeof what === "object") navigation.go({ show: "story", ids: what.documents, made });
  else navigation.go({ show: what, ids: grouped.value.documents.map(({ id }) => id), made });
}

/** The stories that bear on the query. */
export async function bearingOn(query: string, cancelled: AbortSignal): Promise<Set<StoryOutline>> {
  const { stories, documents, known } = grouped.value;
  const found = await engine.run((remote) => remote.group({ documents, known }, query), cancelled);
  const ids = new Set(found.stories.flatMap((story) => story.documents));
  return new Set(stories.filter((story) => ids.has(story.documents[0])));
}

export async function regroup(cancelled: AbortSignal): Promise<void> {
  const input = { documents: library.fresh.value, known: library.known.value };
  const canDiffer = input.documents.length > 0 && input.documents.length + input.known.length > 1;
  const grouping = canDiffer ? await engine.run((remote) => remote.group(input), cancelled) : UNGROUPED;
  grouped.value = { ...grouping, ...input };
  const found = new Map<StoryOutline, News>();
  for (const story of grouping.stories.filter(({ earlier }) => earlier.length > 0)) {
    found.set(story, await engine.run((remote) => remote.newsIn(scopeOf(story)), cancelled));
    news.value = new Map(found);
  }
}

function scopeOf(what: Shown): Scope {
  const { documents, known } = grouped.value;
  if (what === "all") return { documents, known };
  if (what === "list") return { documents: [], known: [] };
  return { documents: withIds(documents, what.documents), known: withIds(known, what.earlier) };
}

/** A choice lapses when its documents are gone, and when later ones came that are no part of its story. */
function chosenAmong(stories: readonly StoryOutline[]): Shown | undefined {
  const choice = navigation.choice.value;
  if (!choice) return undefined;
  const arrivals = library.entries.peek().filter(({ added = 0 }) => added > (choice.made ?? 0));
  const later = new Set(documentsOf(arrivals).map(({ id }) => id));
  const ids = new Set(choice.ids.filter((id) => !later.has(id)));
  const shared = stories.map(({ documents }) => documents.filter((id) => ids.has(id)).length);
  const most = shared.reduce((one, other) => Math.max(one, other));
  const chosen = choice.show === "story" ? stories[shared.indexOf(most)] : choice.show;
  const hasNews = (story: StoryOutline): boolean => story.documents.some((id) => later.has(id));
  const isOvertaken = chosen !== "list" && stories.some((story) => story !== chosen && hasNews(story));
  return most === 0 || isOvertaken ? undefined : chosen;
}

function withIds(documents: readonly Document[], ids: readonly string[]): Document[] {
  const wanted = new Set(ids);
  return documents.filter(({ id }) => wanted.has(id));
}
