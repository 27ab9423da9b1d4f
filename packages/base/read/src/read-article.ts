import type { Document } from "@mas/tree";

/** What a reader can tell of an article, beyond its text. */
export interface Signs {
  /** A feed's item that links to another site than the feed's own. */
  readonly isElsewhere?: boolean;
  /** A page that is only a site's notice, as of consent, a paywall or maintenance. Its document has no text. */
  readonly isNotice?: boolean;
  /** For a site's front page that was fetched: the address of its feed. */
  readonly feed?: string;
}

/** One article of a file, whether or not it can be summarized. */
export interface ReadArticle extends Signs {
  /** Its text may be empty. */
  readonly document: Document;
  /** True for a feed's item that gives no text, or only a summary or the start of what its link leads to. */
  readonly isTeaser: boolean;
  /** The passages of the input that the document lacks, in their order. */
  readonly leftOut: readonly string[];
}
