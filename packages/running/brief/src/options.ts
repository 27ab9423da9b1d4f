import type { FailedInput } from "@mas/report";
import { type Document, MasError, type Summary } from "@mas/tree";
import * as z from "zod/mini";
import type { Memory } from "./memory.js";

export const DEFAULT_WORDS = 60;

/** Summarizes one story. `summarize` of `@mas/summarize/node` is one. */
export type Summarizer = (
  documents: readonly Document[],
  options: {
    readonly words?: number;
    readonly sentences?: number;
    readonly query?: string;
    readonly known: readonly Document[];
    readonly signal?: AbortSignal;
  },
) => Promise<Summary>;

export interface BriefOptions {
  /** Without it, every story is listed by its headline. */
  readonly summarize?: Summarizer;
  /** The budget of each story. The default is 60, unless `sentences` is given. */
  readonly words?: number;
  readonly sentences?: number;
  /** How many stories to summarize. The rest are listed. The default is all. */
  readonly top?: number;
  /** Keeps the stories that were reported on or after this day, as YYYY-MM-DD, and those with undated news. */
  readonly since?: string;
  /** Keeps the stories that bear on it, and steers their summaries to it. */
  readonly query?: string;
  /** A BCP 47 code: takes every document to be in this language, which is otherwise detected for each. */
  readonly language?: string;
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

const FORMS = {
  words: [z.int().check(z.gte(1)), "a whole number, 1 or more"],
  top: [z.int().check(z.gte(0)), "a whole number, 0 or more"],
  since: [z.iso.date(), "a day such as 2024-03-12"],
  mute: [
    z.array(z.string().check(z.regex(/[\p{L}\p{N}\p{S}]/u))),
    "a list of words or phrases, none of them empty",
  ],
  language: [z.string(), "a code such as de"],
  now: [z.date(), "a Date"],
} as const;

export function checkOptions(options: BriefOptions): void {
  for (const [name, [schema, form]] of Object.entries(FORMS)) {
    if (!z.optional(schema).safeParse(options[name as keyof typeof FORMS]).success)
      throw new MasError("usage", `Give ${name} as ${form}.`);
  }
}
