import { type FetchOptions, readInputs as read } from "@mas/fetch";
import type { ReadArticle } from "@mas/read";
import type { Document } from "@mas/tree";
import type { Reporter } from "./terminal/reporter.js";

/** The documents that a command names, with progress and warnings on the terminal. */
export async function readInputs(
  inputs: readonly string[],
  flags: FetchOptions,
  reporter: Reporter,
): Promise<Document[]> {
  let teasers = 0;
  try {
    return await read(inputs, {
      ...flags,
      onWarning: reporter.warn,
      onProgress: (done, total) => reporter.progress("Fetching", done, total),
      async complete(articles: readonly ReadArticle[]) {
        teasers += articles.filter(({ isTeaser, document }) => isTeaser && document.url).length;
        return articles;
      },
    });
  } finally {
    if (teasers > 0 && !flags.fetchLinks) {
      const items = teasers === 1 ? "1 feed item is only a teaser" : `${teasers} feed items are only teasers`;
      reporter.note(`${items}. Add --fetch-links to read the linked articles.`);
    }
  }
}
