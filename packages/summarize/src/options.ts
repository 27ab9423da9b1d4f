import type { Expert } from "@mas/experts";
import type { SolverName } from "@mas/ilp";
import type { Derivation, Document, Parser } from "@mas/tree";

export const METHODS = ["default", "ma-ilp", "icsi", "ness2", "ness2-greedy", "lead"] as const;
export type Method = (typeof METHODS)[number];

/** A stretch of a document's text, in UTF-16 offsets. A summary sentence's `source` is one. */
export interface Passage {
  readonly document: string;
  readonly start: number;
  readonly end: number;
}

/** The text of a model file, and how errors should name it. */
export interface ModelSource {
  readonly json: string;
  readonly source: string;
}

export interface Progress {
  readonly stage: "split" | "survey" | "parse" | "rewrite" | "advise" | "solve" | "print";
  /** Steps done in this stage, out of `total`. A stage reports 0 as it starts. */
  readonly done: number;
  readonly total: number;
}

export interface SummarizeOptions {
  readonly parser: Parser;
  /** From 1 to 5,000. The default is 100. */
  readonly words?: number;
  readonly method?: Method;
  readonly query?: string;
  /** What the reader has already seen. */
  readonly known?: readonly Document[];
  /** Whole sentences only. */
  readonly extractive?: boolean;
  /** Names of the method's experts to leave out. `qtsg` means the same as `extractive`. */
  readonly without?: readonly string[];
  /** Experts to add. One with the name of a built-in expert takes its place. */
  readonly experts?: readonly Expert[];
  /** Each expert's weight, by name, in place of the method's. An added expert's default is 1. */
  readonly weights?: Readonly<Record<string, number>>;
  /** Model files to use in place of the shipped ones, by the model's name. */
  readonly models?: Readonly<Record<string, ModelSource>>;
  /** Sentences that the summary must use, whole or shortened. */
  readonly pins?: readonly Passage[];
  /** Sentences that it must not use. */
  readonly bans?: readonly Passage[];
  /** Words that it must print. This restores a dropped phrase, and pins its sentence. */
  readonly keep?: readonly Passage[];
  readonly solver?: SolverName;
  /** Seconds that the solver may take. */
  readonly timeLimit?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Gets the tree and the rewrites behind each summary sentence, in order, from the methods with a solver. */
  readonly onDerivations?: (derivations: readonly Derivation[]) => void;
}
