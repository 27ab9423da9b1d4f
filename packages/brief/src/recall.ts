import type { BriefingStory } from "@mas/report";
import type { Document, Summary } from "@mas/tree";
import { digestOf } from "./digest.js";
import type { Entry } from "./memory.js";

/** An article is forgotten this long after it was last in the input. */
const KEPT_DAYS = 14;
const KEPT_CHARACTERS = 8000;

export interface Recall {
  /** The articles of the stories that were summarized. */
  readonly told: readonly Document[];
  wasTold(document: Document): boolean;
  /** Its story was given by headline alone. */
  wasListed(document: Document): boolean;
  /** What to remember after a briefing of `input`. `stale` stories were read, and had no news. */
  after(
    input: readonly Document[],
    shown: readonly BriefingStory[],
    stale: readonly BriefingStory[],
  ): Entry[];
}

export function recallOf(entries: readonly Entry[], now: Date): Recall {
  const byDigest = new Map(entries.map((entry) => [entry.digest, entry]));
  const entryOf = (document: Document): Entry | undefined =>
    byDigest.size > 0 ? byDigest.get(digestOfArticle(document)) : undefined;
  return {
    told: entries.flatMap(({ digest, told }) => (told ? { id: `remembered ${digest}`, ...told } : [])),
    wasTold: (document) => entryOf(document)?.told !== undefined,
    wasListed: (document) => entryOf(document) !== undefined,
    after(input, shown, stale) {
      const seen = now.toISOString().slice(0, 10);
      const next = new Map(byDigest);
      const remember = (document: Document, told?: Entry["told"]): void => {
        const digest = digestOfArticle(document);
        next.set(digest, { digest, seen, told: told ?? next.get(digest)?.told });
      };
      for (const document of input) if (entryOf(document)) remember(document);
      for (const { documents, summary } of [...shown, ...stale])
        for (const document of documents) remember(document, summary && excerptOf(document, summary));
      return [...next.values()].filter(
        (entry) => Date.parse(seen) - Date.parse(entry.seen) <= KEPT_DAYS * 86_400_000,
      );
    },
  };
}

/** Not the id, which is an item's place in a feed that moves on, nor the link, whose page may be brought up to date. */
function digestOfArticle({ title, text }: Document): string {
  return digestOf([title, text]);
}

/** The whole paragraphs at its start, and any later sentence that the summary used. */
function excerptOf({ id, title, date, text }: Document, { sentences }: Summary): Entry["told"] {
  if (text.length <= KEPT_CHARACTERS) return { title, date, text };
  const paragraphEnd = text.lastIndexOf("\n\n", KEPT_CHARACTERS);
  const end = paragraphEnd > KEPT_CHARACTERS / 2 ? paragraphEnd : KEPT_CHARACTERS;
  const later = sentences.flatMap(({ source }) =>
    source.document === id && source.end > end ? source.text : [],
  );
  return { title, date, text: [text.slice(0, end), ...later].join("\n\n") };
}
