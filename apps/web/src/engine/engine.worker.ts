import { createParser, modelUrl } from "@mas/parser";
import { timelineOf } from "@mas/report";
import { expertsOf, prepareSummary, recipeOf, summarize } from "@mas/summarize";
import { timingsOf, withLanguages } from "@mas/text";
import { type Derivation, type Document, MasError, type Parser, type Span } from "@mas/tree";
import { expose } from "comlink";
import { NOT_LOADED } from "../workers/failure.js";
import { cachingParser } from "./caching-parser.js";
import { group, newsIn } from "./grouping.js";
import {
  type EngineApi,
  isEnglishNews,
  type Outcome,
  type Request,
  type Scope,
  textOfDraft,
} from "./protocol.js";
import { sketchOf } from "./sketch.js";

type Layout = Pick<Outcome, "sentences" | "languages">;

let parser: Parser | undefined;
let running: AbortController | undefined;
/** The last input, split and annotated. A pin, a ban or another draft needs neither again. */
let last: { key: string; run: Awaited<ReturnType<typeof prepareSummary>>; layout: Layout } | undefined;

async function begin(): Promise<{ parser: Parser; signal: AbortSignal; skipDatelines: false }> {
  running = new AbortController();
  const { signal } = running;
  parser ??= await fetchParser();
  return { parser, signal, skipDatelines: false };
}

async function fetchParser(): Promise<Parser> {
  const response = await fetch(modelUrl).catch(() => undefined);
  if (!response?.ok) throw new MasError("model", NOT_LOADED);
  return cachingParser(createParser(new Uint8Array(await response.arrayBuffer())));
}

/** A short text takes its language from the others, so the known documents have a part in it. */
async function layoutOf(splitter: Parser, { documents: input, known }: Scope): Promise<Layout> {
  const documents = (await withLanguages([...input, ...known])).slice(0, input.length);
  const spansOf = (document: Document): Span[] =>
    splitter.split([document]).map(({ start, end }) => [start, end]);
  return {
    sentences: new Map(documents.map((document) => [document.id, spansOf(document)])),
    languages: new Map(documents.map(({ id, language = "en" }) => [id, language])),
  };
}

/** Saved work may name an expert that the method no longer has, and holds the last weight of one that is off. */
function tuningFor({ method, without = [], weights = {} }: Omit<Request, "documents">): Partial<Request> {
  const names = new Set(expertsOf(method).map(({ name }) => name));
  const inUse = Object.entries(weights).filter(([name]) => names.has(name) && !without.includes(name));
  return { without: without.filter((name) => names.has(name)), weights: Object.fromEntries(inUse) };
}

function expertsAsked(options: Omit<Request, "documents">): Outcome["experts"] {
  return (recipeOf(options)?.experts ?? []).flatMap(({ expert: { name, description }, weight }) =>
    weight > 0 ? { name, description, weight } : [],
  );
}

expose({
  async summarize({ documents, pins, bans, keep, taken = [], ...given }, onProgress) {
    const options = { ...given, ...tuningFor(given) };
    const job = await begin();
    const key = JSON.stringify([documents, options]);
    if (last?.key !== key) {
      last = undefined;
      const run = await prepareSummary(documents, { ...options, ...job, onProgress });
      last = { key, run, layout: await layoutOf(job.parser, { documents, known: options.known }) };
    }
    let derivations: readonly Derivation[] = [];
    const onDerivations = (found: typeof derivations): void => {
      derivations = found;
    };
    const steering = { pins, bans, keep, signal: job.signal, onProgress, onDerivations };
    const best = await last.run(steering);
    const at = best.drafts?.findIndex((draft) => taken.includes(textOfDraft(draft))) ?? -1;
    const summary = at > 0 ? await last.run({ ...steering, draft: at + 1 }) : best;
    return {
      summary,
      sketches: derivations.map(sketchOf),
      experts: isEnglishNews(summary) ? expertsAsked(options) : [],
      ...last.layout,
      timeline: timelineOf(summary, await timingsOf(summary, job.parser)),
    };
  },
  interrupt: () => running?.abort(),
  group,
  async newsIn(story) {
    const job = await begin();
    return newsIn(story, (documents, options) => summarize(documents, { ...options, ...job }));
  },
  expertsOf,
  async rouge(summary, reference) {
    const { rouge } = await import("@mas/eval");
    const { rouge2, rougeSU4 } = rouge(summary, [reference]);
    return { "ROUGE-2": rouge2.recall, "ROUGE-SU4": rougeSU4.recall };
  },
} satisfies EngineApi);
