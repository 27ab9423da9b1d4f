import type { Document } from "@mas/tree";
import { computed, signal } from "@preact/signals";
import type { Engine } from "../engine/client.js";
import type { Grouping, News, Scope, StoryOutline } from "../engine/protocol.js";
import { documentsOf } from "./entries.js";
import type { Library } from "./library.js";
import type { Navigation } from "./navigation.js";

const UNGROUPED: Grouping = { stories: [], needsList: false };

/** Groups the documents by story, and knows which of them are being summarized. */
export class Stories {
  readonly #library: Library;
  readonly #navigation: Navigation;
  readonly #grouped = signal<Scope & Grouping>({ documents: [], known: [], ...UNGROUPED });
  readonly all = computed(() => this.#grouped.value.stories);
  /** What each story that continues the known documents adds to them, once that is found. */
  readonly news = signal<ReadonlyMap<StoryOutline, News>>(new Map());
  /** Set from a change of the documents until they are grouped again. */
  readonly isStale = computed(() => this.#grouped.value.documents !== this.#library.fresh.value);

  /** One story, every document together, or the list. Plainly mixed news opens as the list. */
  readonly shown = computed((): StoryOutline | "all" | "list" => {
    const { stories, needsList } = this.#grouped.value;
    if (stories.length < 2) return stories[0]?.revision ? stories[0] : "all";
    return this.#chosenAmong(stories) ?? (needsList ? "list" : "all");
  });

  readonly scope = computed((): Scope => {
    const [{ documents, known }, shown] = [this.#grouped.value, this.shown.value];
    if (shown === "all") return { documents, known };
    return shown === "list" ? { documents: [], known: [] } : this.#scopeOf(shown);
  });

  constructor(library: Library, navigation: Navigation) {
    this.#library = library;
    this.#navigation = navigation;
  }

  show(what: StoryOutline | "all" | "list"): void {
    const made = Date.now();
    this.#navigation.go(
      typeof what === "string"
        ? { show: what, ids: this.#grouped.value.documents.map(({ id }) => id), made }
        : { show: "story", ids: what.documents, made },
    );
  }

  /** The stories that bear on the query. */
  async bearingOn(query: string, engine: Engine, cancelled: AbortSignal): Promise<Set<StoryOutline>> {
    const { stories, documents, known } = this.#grouped.value;
    const found = await engine.group({ documents, known }, query, cancelled);
    const ids = new Set(found.stories.flatMap((story) => story.documents));
    return new Set(stories.filter((story) => ids.has(story.documents[0])));
  }

  async regroup(engine: Engine, cancelled: AbortSignal): Promise<void> {
    const scope = { documents: this.#library.fresh.value, known: this.#library.known.value };
    const canDiffer = scope.documents.length > 0 && scope.documents.length + scope.known.length > 1;
    const grouping = canDiffer ? await engine.group(scope, undefined, cancelled) : UNGROUPED;
    this.#grouped.value = { ...grouping, ...scope };
    const news = new Map<StoryOutline, News>();
    for (const story of grouping.stories.filter(({ earlier }) => earlier.length > 0)) {
      news.set(story, await engine.newsIn(this.#scopeOf(story), cancelled));
      this.news.value = new Map(news);
    }
  }

  #scopeOf(story: StoryOutline): Scope {
    const { documents, known } = this.#grouped.value;
    return { documents: withIds(documents, story.documents), known: withIds(known, story.earlier) };
  }

  /** A choice lapses when its documents are gone, and when later ones came that are no part of its story. */
  #chosenAmong(stories: readonly StoryOutline[]): StoryOutline | "all" | "list" | undefined {
    const choice = this.#navigation.choice.value;
    if (!choice) return undefined;
    const arrivals = this.#library.entries.peek().filter(({ added = 0 }) => added > (choice.made ?? 0));
    const later = new Set(documentsOf(arrivals).map(({ id }) => id));
    const ids = new Set(choice.ids.filter((id) => !later.has(id)));
    const shared = stories.map(({ documents }) => documents.filter((id) => ids.has(id)).length);
    const most = shared.reduce((one, other) => Math.max(one, other));
    const chosen = choice.show === "story" ? stories[shared.indexOf(most)] : choice.show;
    const hasNews = (story: StoryOutline): boolean => story.documents.some((id) => later.has(id));
    const isOvertaken = chosen !== "list" && stories.some((story) => story !== chosen && hasNews(story));
    return most === 0 || isOvertaken ? undefined : chosen;
  }
}

function withIds(documents: readonly Document[], ids: readonly string[]): Document[] {
  const wanted = new Set(ids);
  return documents.filter(({ id }) => wanted.has(id));
}
