import type { Expert } from "@mas/experts";
import type { PrepareOptions, RunOptions } from "@mas/pipeline";
import type { Kind } from "@mas/tree";
import type { DocumentInput } from "./documents.js";
import type { METHODS } from "./schema.js";

export type Method = (typeof METHODS)[number];

/** The options that change a method's recipe. */
export interface RecipeOptions extends Pick<PrepareOptions, "models"> {
  readonly method?: Method;
  /** Whole sentences only. */
  readonly extractive?: boolean;
  /** False makes `default` parse and consider every sentence, which is slower. */
  readonly shortlist?: boolean;
  /** Names of the method's experts to leave out. */
  readonly without?: readonly string[];
  /** Experts to add. One with the name of a built-in expert takes its place. */
  readonly experts?: readonly Expert[];
  /** Each expert's weight, by name, in place of the method's. An added expert's default is 1. */
  readonly weights?: Readonly<Record<string, number>>;
}

export interface SummarizeOptions
  extends RecipeOptions,
    Omit<PrepareOptions, "parseAll" | "known">,
    RunOptions {
  /** A BCP 47 code: takes every document to be in this language, which is otherwise detected for each. */
  readonly language?: string;
  /** What the text is. The default method tells that by itself unless this says. */
  readonly kind?: Kind;
  /** Gives a paragraph for each, within the one budget. */
  readonly by?: "section" | "document";
  /** What the reader has already seen. */
  readonly known?: readonly DocumentInput[];
  /** False takes the text as it stands, with no search for datelines, as suits what `@mas/read` has cleaned. */
  readonly skipDatelines?: boolean;
}

/** The options once they are checked, with the known documents as the pipeline takes them. */
export type CheckedOptions = Omit<SummarizeOptions, "known"> & Pick<PrepareOptions, "known">;
