import type { Expert } from "@mas/experts";
import type { SolverName } from "@mas/ilp";
import { type Derivation, type Document, MasError, type Parser } from "@mas/tree";

export const MAX_WORDS = 5000;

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
  /** False makes `default` parse and consider every sentence, which is slower. */
  readonly shortlist?: boolean;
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

export type Settings = SummarizeOptions & { readonly words: number; readonly method: Method };

/** Checks the options once, at the edge, and fills in the defaults. */
export function settle(options: SummarizeOptions): Settings {
  const { words = 100, method = "default", solver = "auto", timeLimit, weights = {} } = options;
  const demand = (holds: boolean, message: string): void => {
    if (!holds) throw new MasError("usage", message);
  };
  demand(
    typeof options.parser?.split === "function",
    'Give a parser, or import summarize from "@mas/summarize/node".',
  );
  demand(
    Number.isInteger(words) && words >= 1 && words <= MAX_WORDS,
    `The budget must be a whole number of words from 1 to ${MAX_WORDS}, not ${words}.`,
  );
  demand(METHODS.includes(method), `There is no method "${method}". Choose from ${METHODS.join(", ")}.`);
  demand(
    ["auto", "js", "highs"].includes(solver),
    `There is no solver "${solver}". Choose from auto, js, highs.`,
  );
  demand(timeLimit === undefined || timeLimit > 0, "The time limit must be a number of seconds above zero.");
  for (const [name, weight] of Object.entries(weights)) {
    demand(Number.isFinite(weight) && weight >= 0, `The weight of "${name}" must be a number, zero or more.`);
  }
  return { ...options, words, method };
}
