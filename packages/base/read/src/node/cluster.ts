import type { Document, MasError } from "@mas/tree";

/** Documents to summarize together. */
export interface Cluster {
  readonly id: string;
  readonly documents: readonly Document[];
  readonly query?: string;
  /** What the reader has already seen. */
  readonly known: readonly Document[];
  /** Summaries written by people. */
  readonly references: readonly string[];
}

export interface BadCluster {
  readonly id: string;
  readonly error: MasError;
}
