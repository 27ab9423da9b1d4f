import type { TimelineEntry } from "@mas/report";
import type { Method, Progress, SummarizeOptions } from "@mas/summarize";
import type { Document, Span, Summary } from "@mas/tree";
import type { Sketch } from "./sketch.js";

/** Everything that decides a summary, as plain data. */
export interface Request
  extends Pick<SummarizeOptions, "query" | "known" | "without" | "weights" | "pins" | "bans" | "keep"> {
  readonly documents: readonly Document[];
  readonly method: Method;
  readonly words: number;
  readonly extractive?: boolean;
}

export interface Outcome {
  readonly summary: Summary;
  /** One for each sentence of the summary, or none from a method that has no solver. */
  readonly sketches: readonly Sketch[];
  /** Those that were asked, with the weights that they had. A stand-in is here, and an expert that is off is not. */
  readonly experts: readonly WeightedExpert[];
  /** Where every sentence of the input lies, by document id. */
  readonly sentences: ReadonlyMap<string, readonly Span[]>;
  readonly timeline: readonly TimelineEntry[];
}

/** A story, with ids in place of its documents. */
export interface StoryOutline {
  readonly headline: string;
  readonly date?: string;
  readonly documents: readonly string[];
  /** The known documents that it continues. */
  readonly earlier: readonly string[];
  /** Wire copies count as one. */
  readonly sourceCount: number;
  readonly outlets: readonly string[];
}

export interface Grouping {
  /** The most important first. */
  readonly stories: readonly StoryOutline[];
  /** Whether the stories are plainly unrelated, and not strands of one topic. */
  readonly isMixture: boolean;
}

export interface WeightedExpert {
  readonly name: string;
  readonly weight: number;
  readonly description?: string;
}

/** Recall, from 0 to 1. */
export interface RougeScores {
  readonly rouge2: number;
  readonly rougeSU4: number;
}

export interface EngineApi {
  summarize(request: Request, onProgress: (progress: Progress) => void): Promise<Outcome>;
  /** Asks the running `summarize` to stop. */
  interrupt(): void;
  group(documents: readonly Document[], known: readonly Document[]): Grouping;
  /** For each text, whether it bears on the query. */
  bearsOn(query: string, texts: readonly string[]): Promise<boolean[]>;
  expertsOf(method: Method): readonly WeightedExpert[];
  rouge(summary: string, reference: string): Promise<RougeScores>;
}
