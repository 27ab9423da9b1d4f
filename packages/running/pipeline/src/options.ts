import type { SolverName } from "@mas/ilp";
import {
  type Derivation,
  type Document,
  MasError,
  type Parser,
  type Passage,
  type SummarySentence,
} from "@mas/tree";
import type { Models } from "./models.js";

export const MAX_WORDS = 5000;
export const SOLVERS = ["auto", "js", "highs"] as const;

export interface Progress {
  readonly stage: "split" | "survey" | "parse" | "rewrite" | "advise" | "solve" | "print";
  /** Steps done in this stage, out of `total`. A stage reports 0 as it starts. */
  readonly done: number;
  readonly total: number;
}

export interface ProgressOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface PrepareOptions extends ProgressOptions {
  readonly parser: Parser;
  /** From 1 to 5,000. The default is 100. */
  readonly words?: number;
  /** A budget in sentences. Alone it lifts the limit on words; with `words`, both hold. */
  readonly sentences?: number;
  readonly query?: string;
  /** What the reader has already seen. */
  readonly known?: readonly Document[];
  /** Model files to use in place of the shipped ones, by the model's name. */
  readonly models?: Models;
  /** Parses every sentence at once and runs every annotator, as training needs. */
  readonly parseAll?: boolean;
}

/** How a sentence was printed. A summary's sentence is one. */
export type Wording = Pick<SummarySentence, "kept" | "edits" | "rules">;

export interface RunOptions extends ProgressOptions {
  /** Sentences that the summary must use, whole or shortened. One with a `wording` is printed that way again. */
  readonly pins?: readonly (Passage & { readonly wording?: Wording })[];
  /** Sentences that it must not use, nor copies of them. */
  readonly bans?: readonly Passage[];
  /** Words that it must print. This restores a dropped or edited phrase, and pins its sentence. */
  readonly keep?: readonly Passage[];
  /** Which of the summary's `drafts` to print, from 1. The default is the first, which is the best. */
  readonly draft?: number;
  readonly solver?: SolverName;
  /** Seconds that the solver may take. */
  readonly timeLimit?: number;
  /** Gets the tree and the rewrites behind each summary sentence, in order, from the methods with a solver. */
  readonly onDerivations?: (derivations: readonly Derivation[]) => void;
}

function demand(holds: boolean, message: string): void {
  if (!holds) throw new MasError("usage", message);
}

export function checkPrepareOptions({ parser, words = 100, query }: PrepareOptions): void {
  demand(typeof parser?.split === "function", 'Give a parser, such as that of "@mas/parser".');
  demand(
    Number.isInteger(words) && words >= 1 && words <= MAX_WORDS,
    `The budget must be a whole number of words from 1 to ${MAX_WORDS}, not ${words}.`,
  );
  demand(!query || typeof query === "string", "Give the query as a string.");
}

export function checkRunOptions(options: RunOptions): void {
  const { solver = "auto", timeLimit, draft = 1 } = options;
  demand(SOLVERS.includes(solver), `There is no solver "${solver}". Choose from ${SOLVERS.join(", ")}.`);
  demand(Number.isInteger(draft) && draft >= 1, "Give the draft as a whole number from 1.");
  demand(timeLimit === undefined || timeLimit > 0, "The time limit must be a number of seconds above zero.");
  const isPassage = (each: Passage): boolean =>
    typeof each?.document === "string" && typeof each.start === "number" && typeof each.end === "number";
  for (const name of ["pins", "bans", "keep"] as const) {
    const passages = options[name] ?? [];
    demand(
      Array.isArray(passages) && passages.every(isPassage),
      `Give ${name} as an array of { document, start, end }: a document's id, and offsets into its text.`,
    );
  }
  for (const { wording } of options.pins ?? []) {
    const isWording = [wording?.kept, wording?.edits, wording?.rules].every(Array.isArray);
    demand(wording === undefined || isWording, "Give a pin's wording as a sentence of an earlier summary.");
  }
}
