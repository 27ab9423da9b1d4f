import type { BriefingStory, TimelineEntry } from "@mas/report";
import type { Method, Progress, SummarizeOptions } from "@mas/summarize";
import type { Document, Span, Summary, SummaryDraft } from "@mas/tree";
import type { Sketch } from "./sketch.js";

/** Everything that decides a summary, as plain data. */
export interface Request
  extends Scope,
    Pick<SummarizeOptions, "query" | "without" | "weights" | "pins" | "bans" | "keep"> {
  readonly method: Method;
  readonly words: number;
  readonly extractive?: boolean;
  /** Drafts that the user has taken, by their texts. One is printed if the method writes it again. */
  readonly taken?: readonly string[];
}

export function textOfDraft({ sentences }: SummaryDraft): string {
  return sentences.map(({ text }) => text).join(" ");
}

/** Other languages and kinds of text have experts of their own. */
export function isEnglishNews({ language = "en", kind = "news" }: Summary): boolean {
  return language === "en" && kind === "news";
}

/** The documents of one summary, or of one list of stories. */
export interface Scope {
  readonly documents: readonly Document[];
  readonly known: readonly Document[];
}

export interface Outcome {
  readonly summary: Summary;
  /** One for each sentence of the summary, or none from a method that has no solver. */
  readonly sketches: readonly Sketch[];
  /** Those that were asked, with the weights that they had. Given only for English news. */
  readonly experts: readonly WeightedExpert[];
  /** Where every sentence of the input lies, by document id. */
  readonly sentences: ReadonlyMap<string, readonly Span[]>;
  readonly languages: ReadonlyMap<string, string>;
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
  readonly revision?: BriefingStory["revision"];
  /** What a revision changed, and the outlet's own words on it. */
  readonly changes: readonly string[];
}

/** What a story adds to the known documents. */
export interface News {
  readonly isNew: boolean;
  /** Such as "dead: 12, now 40". */
  readonly changes: readonly string[];
}

export interface Grouping {
  /** Corrections, and then the most important first. */
  readonly stories: readonly StoryOutline[];
  /** Whether the stories are plainly unrelated, and not strands of one topic, or one is a correction. */
  readonly needsList: boolean;
}

export interface WeightedExpert {
  readonly name: string;
  readonly weight: number;
  readonly description?: string;
}

export interface EngineApi {
  summarize(request: Request, onProgress?: (progress: Progress) => void): Promise<Outcome>;
  /** Asks the running job to stop. */
  interrupt(): void;
  group(scope: Scope, query?: string): Promise<Grouping>;
  newsIn(story: Scope): Promise<News>;
  expertsOf(method: Method): readonly WeightedExpert[];
  /** Recall, from 0 to 1, by the name of the measure. */
  rouge(summary: string, reference: string): Promise<Record<string, number>>;
}
