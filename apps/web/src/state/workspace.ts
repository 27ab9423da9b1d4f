import { type Citations, citationsOf } from "@mas/report";
import type { Method, Progress } from "@mas/summarize";
import type { Document, Passage, SummarySentence } from "@mas/tree";
import { batch, computed, signal } from "@preact/signals";
import type { Engine } from "../engine/client.js";
import type { Outcome, Request, WeightedExpert } from "../engine/protocol.js";
import { followLatest } from "./latest.js";
import type { Library } from "./library.js";
import { METHOD_FACTS } from "./methods.js";
import { Navigation } from "./navigation.js";
import { overlap, type Place } from "./place.js";
import { Settings } from "./settings.js";
import { type Choice, optionsOf, Steering } from "./steering.js";
import { Stories } from "./stories.js";

/** A sentence of the summary, with its place in the user's documents. */
export interface Line extends Place {
  readonly sentence: SummarySentence;
}

export interface Result extends Outcome {
  readonly request: Request;
  readonly lines: readonly Line[];
  readonly citations: Citations;
  /** The pins, bans and restored phrases that it was made with. */
  readonly choices: readonly Choice[];
}

export type Activity =
  | { readonly state: "idle" }
  | { readonly state: "working"; readonly progress?: Progress }
  | { readonly state: "failed"; readonly message: string };

/** Keeps the summary in step with the documents, the settings and the steering. */
export class Workspace {
  readonly engine: Engine;
  readonly library: Library;
  readonly settings = new Settings();
  readonly navigation = new Navigation();
  readonly stories: Stories;
  readonly steering: Steering;
  readonly experts = signal<readonly WeightedExpert[]>([]);
  readonly activity = signal<Activity>({ state: "idle" });
  /** The last summary made. It stays on show while the next is made, and if that one fails. */
  readonly result = signal<Result | undefined>(undefined);
  /** The sentence that the user last asked to see, in the summary or not. */
  readonly chosen = signal<Place | undefined>(undefined);
  readonly #attempt = signal(0);

  readonly steerable = computed(() => METHOD_FACTS[this.settings.method.value].steerable);

  /** The documents to summarize. */
  readonly documents = computed(() => this.stories.scope.value.documents);
  readonly isBusy = computed(
    () => this.activity.value.state === "working" || this.library.reading.value !== undefined,
  );

  readonly selected = computed((): Place | undefined => {
    const [result, chosen] = [this.result.value, this.chosen.value];
    return chosen && result?.request.documents.includes(chosen.document) ? chosen : result?.lines[0];
  });

  /** The selected sentence's position in the summary, or -1. */
  readonly selectedLine = computed((): number => {
    const selected = this.selected.value;
    return this.result.value?.lines.findIndex((line) => selected && overlap(line, selected)) ?? -1;
  });

  constructor(engine: Engine, library: Library) {
    this.engine = engine;
    this.library = library;
    this.stories = new Stories(library, this.navigation);
    this.steering = new Steering(this.documents);
  }

  start(): void {
    const fail = (message: string): void => {
      this.activity.value = { state: "failed", message };
    };
    const follow = (task: (cancelled: AbortSignal) => Promise<void>): void => {
      followLatest((cancelled) => {
        this.#attempt.value;
        return task(cancelled);
      }, fail);
    };
    follow(async (cancelled) => {
      this.experts.value = [];
      this.experts.value = await this.engine.expertsOf(this.settings.method.value, cancelled);
    });
    follow((cancelled) => this.stories.regroup(this.engine, cancelled));
    follow((cancelled) => this.#summarize(cancelled));
  }

  retry(): void {
    this.#attempt.value++;
  }

  /** The documents and the settings for one method, without the steering of single sentences. */
  requestFor(method: Method): Request {
    const { words, query } = this.settings;
    const { extractive, without = [], weights = {} } = this.settings.tuningOf(method);
    return {
      ...this.stories.scope.value,
      words: words.value,
      query: query.value || undefined,
      method,
      extractive,
      without,
      weights: Object.fromEntries(Object.entries(weights).filter(([name]) => !without.includes(name))),
    };
  }

  /** Shows, in its article, the sentence in which the passage starts. */
  choosePassage({ document: id, start }: Passage): void {
    const result = this.result.value;
    const document = result?.request.documents.find((other) => other.id === id);
    const span = result?.sentences.get(id)?.find(([, end]) => end > start);
    if (document && span) this.chosen.value = { document, span };
    this.navigation.panel.value = "Source";
  }

  /** Why the summary does not follow a choice that was made in this sentence, if it does not. */
  refusalAt(sentence: Place): string | undefined {
    const activity = this.activity.value;
    const followed = new Set(this.result.value?.choices.map(({ made }) => made));
    const isWaiting = (choice: Choice): boolean => overlap(choice, sentence) && !followed.has(choice.made);
    return activity.state === "failed" && this.steering.choices.value.some(isWaiting)
      ? activity.message
      : undefined;
  }

  async #summarize(cancelled: AbortSignal): Promise<void> {
    if (this.stories.isStale.value) {
      this.activity.value = { state: "working" };
      return;
    }
    const choices = this.steerable.value ? this.steering.choices.value : [];
    const { method, taken } = this.settings;
    const request = { ...this.requestFor(method.value), ...optionsOf(choices), taken: taken.value };
    if (request.documents.length === 0) return this.#show(undefined);
    this.activity.value = { state: "working" };
    // Progress has a channel of its own, so the last of it can arrive after the result.
    const outcome = await this.engine.summarize(request, cancelled, (progress) => {
      if (cancelled.aborted || this.activity.value.state !== "working") return;
      this.activity.value = { state: "working", progress };
    });
    const lines = linesOf(outcome, request.documents);
    batch(() => {
      this.#show({ ...outcome, request, choices, lines, citations: citationsOf(outcome.summary) });
      if (choices.length > 0) for (const line of lines) this.steering.keepWording(line, line.sentence);
    });
  }

  #show(result: Result | undefined): void {
    batch(() => {
      this.result.value = result;
      this.activity.value = { state: "idle" };
    });
  }
}

function linesOf({ summary }: Outcome, documents: readonly Document[]): Line[] {
  const byId = new Map(documents.map((document) => [document.id, document]));
  return summary.sentences.map((sentence) => ({
    sentence,
    document: byId.get(sentence.source.document) as Document,
    span: [sentence.source.start, sentence.source.end],
  }));
}
