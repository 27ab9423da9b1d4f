import type { FailedInput } from "@mas/report";
import type { Document, Summary } from "@mas/tree";
import type { Memory } from "./memory.js";

/** Summarizes one story. `summarize` of `@mas/summarize/node` is one. */
export type Summarizer = (
  documents: readonly Document[],
  options: {
    readonly words: number;
    readonly query?: string;
    readonly known: readonly Document[];
    readonly signal?: AbortSignal;
  },
) => Promise<Summary>;

export interface BriefOptions {
  /** Without it, every story is listed by its headline. */
  readonly summarize?: Summarizer;
  /** The budget of each story. The default is 60. */
  readonly words?: number;
  /** How many stories to summarize. The rest are listed. The default is all. */
  readonly top?: number;
  /** Keeps the stories that were reported on or after this day, as YYYY-MM-DD, and those with undated news. */
  readonly since?: string;
  /** Keeps the stories that bear on it, and steers their summaries to it. */
  readonly query?: string;
  /** Hides the stories about any of these words or phrases. */
  readonly mute?: readonly string[];
  /** What the reader has read elsewhere. */
  readonly known?: readonly Document[];
  /** What the last briefing returned. */
  readonly memory?: Memory;
  /** The feeds that could not be read, which the briefing names. */
  readonly failures?: readonly FailedInput[];
  /** How many calls of `summarize` may be open at once. The default is 1. */
  readonly concurrency?: number;
  /** The default is the clock's. */
  readonly now?: Date;
  readonly signal?: AbortSignal;
  /** Called after each story that is summarized. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Called for each story that is listed because it could not be summarized. */
  readonly onWarning?: (message: string) => void;
}
