import type { SummarizeOptions } from "@mas/summarize";
import type { DATA_OPTIONS } from "@mas/summarize/schema";
import type { Document, Summary } from "@mas/tree";
import type { Failure } from "./failure.js";

export type ParserChoice =
  | { readonly kind: "builtin" }
  | { readonly kind: "server"; readonly url: string }
  | { readonly kind: "model"; readonly source: string; readonly base64: string };

/** An outside editor. Its key is no part of this, since settings are queued. */
export interface EditorChoice {
  readonly url: string;
  readonly model: string;
  /** Seconds for one reply. */
  readonly timeout?: number;
  /** Shows that whoever chose the address holds the key. Without it, no key is sent. */
  readonly seal?: string;
}

/** What the clusters of one batch share. It holds models whole, so another machine needs no file. */
export interface Settings {
  readonly parser: ParserChoice;
  readonly editor?: EditorChoice;
  readonly options: Pick<SummarizeOptions, Exclude<keyof typeof DATA_OPTIONS, "query"> | "models">;
}

export interface Job {
  /** The cluster's id. */
  readonly id: string;
  readonly documents: readonly Document[];
  readonly query?: string;
  readonly known: readonly Document[];
}

/** All that a thread needs for one job. */
export interface Task {
  readonly job: Job;
  readonly settings: Settings;
  readonly settingsDigest: string;
  readonly expertUrls: readonly string[];
}

/** A stage of a job, and when it began, in seconds from the start of the process. */
export type StageStart = readonly [stage: string, uptime: number];

/** A failure is a value, because an error loses its code on the way out of a thread or a queue. */
export type Outcome = { readonly summary: Summary } | { readonly failure: Failure };

/** Somewhere to run the jobs of one batch. */
export interface Runner {
  /** How many jobs it should be given at a time. */
  readonly capacity: number;
  /** `key` names the job and its settings: the same key means the same outcome. Rejects if no job can run. */
  run(job: Job, key: string): Promise<Outcome>;
  close(): Promise<void>;
}
