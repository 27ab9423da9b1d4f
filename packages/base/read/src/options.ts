import type { ReadArticle } from "./read-article.js";

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ReadOptions {
  /** A WHATWG label, such as `windows-1252`, for files that state no encoding of their own. The default is UTF-8. */
  readonly encoding?: string;
  /** The column or key that holds the text, in tables and records. By default it is found by its name. */
  readonly textField?: string;
  readonly titleField?: string;
  readonly dateField?: string;
  /** Whether 01/02/2024 has the day or the month first. By default the file's other dates must settle it. */
  readonly dateOrder?: DateOrder;
  /** Gets one line for each thing that was passed over. */
  readonly onWarning?: (message: string) => void;
  /** Gets a file's articles before any is passed over, and may fill them in, as from the links of teasers. */
  readonly complete?: (articles: readonly ReadArticle[]) => Promise<readonly ReadArticle[]>;
}

export interface InputFile {
  /** Names the file in ids and messages. Its extension gives the format. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The address that it was fetched from. Its relative links start there, and it is cited if it names no other. */
  readonly url?: string;
  /** The Content-Type header that it came with. That gives the format and the encoding, ahead of the name. */
  readonly contentType?: string;
}
