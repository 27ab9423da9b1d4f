import type { Progress } from "@mas/summarize";
import type { Document, SummarySentence } from "@mas/tree";
import { batch, computed, signal } from "@preact/signals";
import type { Engine } from "../engine/client.js";
import type { Outcome, Request, WeightedExpert } from "../engine/protocol.js";
import { followLatest } from "./latest.js";
import type { Library } from "./library.js";
import { METHOD_FACTS } from "./methods.js";
import { Settings } from "./settings.js";
import { overlap, type Place, Steering } from "./steering.js";

/** A sentence of the summary, with its place in the user's documents. */
export interface Line extends Place {
  readonly sentence: SummarySentence;
}

export interface Result extends Outcome {
  readonly request: Request;
  readonly lines: readonly Line[];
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
  readonly steering: Steering;
  readonly experts = signal<readonly WeightedExpert[]>([]);
  readonly activity = signal<Activity>({ state: "idle" });
  /** The last summary made. It stays on show while the next is made, and if that one fails. */
  readonly result = signal<Result | undefined>(undefined);
  /** The sentence that the user last asked to see, in the summary or not. */
  readonly chosen = signal<Place | undefined>(undefined);
  readonly #attempt = signal(0);

  readonly steerable = computed(() => METHOD_FACTS[this.settings.method.value].steerable);

  /** What every method gets, with no steering. */
  readonly input = computed(
    (): Omit<Request, "method"> => ({
      documents: this.library.fresh.value,
      known: this.library.known.value,
      words: this.settings.words.value,
      query: this.settings.query.value || undefined,
    }),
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
    this.steering = new Steering(library.fresh);
  }

  start(): void {
    const fail = (message: string): void => {
      this.activity.value = { state: "failed", message };
    };
    followLatest((cancelled) => this.#listExperts(cancelled), fail);
    followLatest((cancelled) => this.#summarize(cancelled), fail);
  }

  retry(): void {
    this.#attempt.value++;
  }

  async #listExperts(cancelled: AbortSignal): Promise<void> {
    this.#attempt.value;
    this.experts.value = await this.engine.expertsOf(this.settings.method.value, cancelled);
  }

  async #summarize(cancelled: AbortSignal): Promise<void> {
    this.#attempt.value;
    const request = this.#request();
    if (request.documents.length === 0) return this.#show(undefined);
    this.activity.value = { state: "working" };
    // Progress has a channel of its own, so the last of it can arrive after the result.
    const outcome = await this.engine.summarize(request, cancelled, (progress) => {
      if (cancelled.aborted || this.activity.value.state !== "working") return;
      this.activity.value = { state: "working", progress };
    });
    this.#show({ ...outcome, request, lines: linesOf(outcome, request.documents) });
  }

  #request(): Request {
    const { method, extractive, without, weights } = this.settings;
    const plain = { ...this.input.value, method: method.value };
    if (!this.steerable.value) return plain;
    const inUse = Object.entries(weights.value).filter(([name]) => !without.value.includes(name));
    return {
      ...plain,
      extractive: extractive.value,
      without: without.value,
      weights: Object.fromEntries(inUse),
      pins: this.steering.passages("pin"),
      bans: this.steering.passages("ban"),
      keep: this.steering.passages("restore"),
    };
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
