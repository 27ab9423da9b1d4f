// Keeps the summary in step with the documents, the settings and the steering.
import { type Citations, citationsOf } from "@mas/report";
import type { Method, Progress } from "@mas/summarize";
import type { Document, Passage, SummarySentence } from "@mas/tree";
import { batch, computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import { engine } from "../engine/client.js";
import type { Outcome, Request, WeightedExpert } from "../engine/protocol.js";
import { library, settings } from "./inputs.js";
import { followLatest } from "./latest.js";
import { METHOD_FACTS } from "./methods.js";
import * as navigation from "./navigation.js";
import { overlap, type Place } from "./place.js";
import { type Choice, optionsOf, Steering } from "./steering.js";
import * as stories from "./stories.js";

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

/** The documents to summarize. */
export const documents = computed(() => stories.scope.value.documents);
export const steering = new Steering(documents);
export const steerable = computed(() => METHOD_FACTS[settings.method.value].steerable);
export const experts = signal<readonly WeightedExpert[]>([]);
/** Set while a summary is made, with how far it has got. */
export const progress = signal<Progress | "starting" | undefined>(undefined);
/** Why the last change has no summary. */
export const failure = signal<string | undefined>(undefined);
export const isBusy = computed(() => Boolean(progress.value || library.reading.value));
/** The last summary made. It stays on show while the next is made, and if that one fails. */
export const result = signal<Result | undefined>(undefined);
/** The sentence that the user last asked to see, in the summary or not. */
const chosen = signal<Place | undefined>(undefined);
/** The engine's tasks read it, and so run again when it is raised. */
const attempt = signal(0);

export const selected = computed((): Place | undefined => {
  const isInInput = chosen.value && result.value?.request.documents.includes(chosen.value.document);
  return isInInput ? chosen.value : result.value?.lines[0];
});

/** The selected sentence's position in the summary, or -1. */
export const selectedLine = computed(
  () => result.value?.lines.findIndex((line) => selected.value && overlap(line, selected.value)) ?? -1,
);

export function start(): void {
  const fail = (message: string): void => setActivity(undefined, message);
  for (const task of [listExperts, stories.regroup, summarize]) {
    followLatest((cancelled) => {
      attempt.value;
      return task(cancelled);
    }, fail);
  }
}

export function retry(): void {
  attempt.value++;
}

/** The documents and the settings for one method, without the steering of single sentences. */
export function requestFor(method: Method): Request {
  const [words, query] = [settings.words.value, settings.query.value || undefined];
  return { ...stories.scope.value, words, query, method, ...settings.tuningOf(method) };
}

export function choose({ document, span }: Place): void {
  chosen.value = { document, span };
}

/** Shows, in its article, the sentence in which the passage starts. */
export function choosePassage({ document: id, start }: Passage): void {
  const document = result.value?.request.documents.find((other) => other.id === id);
  const span = result.value?.sentences.get(id)?.find(([, end]) => end > start);
  if (document && span) choose({ document, span });
  navigation.panel.value = "Source";
}

/** Why the summary does not follow a choice that was made in this sentence, if it does not. */
export function refusalAt(sentence: Place): string | undefined {
  const followed = new Set(result.value?.choices.map(({ made }) => made));
  const isWaiting = (choice: Choice): boolean => overlap(choice, sentence) && !followed.has(choice.made);
  return steering.choices.value.some(isWaiting) ? failure.value : undefined;
}

async function listExperts(cancelled: AbortSignal): Promise<void> {
  const method = settings.method.value;
  experts.value = [];
  experts.value = await engine.run((remote) => remote.expertsOf(method), cancelled);
}

async function summarize(cancelled: AbortSignal): Promise<void> {
  setActivity("starting");
  if (stories.isStale.value) return;
  const choices = steerable.value ? steering.choices.value : [];
  const request = {
    ...requestFor(settings.method.value),
    ...optionsOf(choices),
    taken: settings.taken.value,
  };
  if (request.documents.length === 0) return show(undefined);
  // Progress has a channel of its own, so the last of it can arrive after the result.
  const onProgress = proxy((stage: Progress) => !cancelled.aborted && progress.value && setActivity(stage));
  const outcome = await engine.run((remote) => remote.summarize(request, onProgress), cancelled);
  const byId = new Map(request.documents.map((document) => [document.id, document]));
  const lines = outcome.summary.sentences.map((sentence): Line => {
    const { document: id, start, end } = sentence.source;
    return { sentence, document: byId.get(id) as Document, span: [start, end] };
  });
  batch(() => {
    show({ ...outcome, request, choices, lines, citations: citationsOf(outcome.summary) });
    for (const line of choices.length > 0 ? lines : []) steering.keepWording(line, line.sentence);
  });
}

function show(made: Result | undefined): void {
  result.value = made;
  setActivity(undefined);
}

function setActivity(stage: typeof progress.value, message?: string): void {
  progress.value = stage;
  failure.value = message;
}
