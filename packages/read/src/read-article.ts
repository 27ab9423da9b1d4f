import type { Document } from "@mas/tree";

/** One article of a file, whether or not it can be summarized. */
export interface ReadArticle {
  /** Its text may be empty. */
  readonly document: Document;
  /** True for a feed's item that gives no text, or only a summary or the start of what its link leads to. */
  readonly isTeaser: boolean;
  /** The language's name, where it is not English. */
  readonly language?: string;
  /** The passages of the input that the document lacks, in their order. */
  readonly leftOut: readonly string[];
}
