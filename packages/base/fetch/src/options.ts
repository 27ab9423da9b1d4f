import type { ReadOptions } from "@mas/read";

export interface FetchOptions extends ReadOptions {
  /** Replaces each teaser in a feed with the article that it links to. */
  readonly fetchLinks?: boolean;
  /** The links of teasers from before this day, YYYY-MM-DD, are not fetched. */
  readonly since?: string;
  /** In seconds, for one address with its handshakes, redirects and download. The default is 20. */
  readonly fetchTimeout?: number;
  /** Keeps answers in the user's cache folder, to ask for them conditionally the next time. */
  readonly cache?: boolean;
  /** For inputs that someone else chose. Even they may then lead to no private address. */
  readonly publicOnly?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
  /** Gets each address that was skipped, as `onWarning` does. */
  readonly onFailure?: (failure: Failure) => void;
}

export interface Failure {
  /** Its name in the OPML list if it has one, and its address without any password. */
  readonly input: string;
  /** The cause and the remedy, on one line. */
  readonly message: string;
}
