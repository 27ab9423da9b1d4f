import { byOutlet, pageOf } from "@mas/stories";
import type { Document } from "@mas/tree";
import { groups } from "d3-array";
import { daysBetween } from "./days.js";
import { digestOf } from "./digest.js";
import type { Article } from "./memory.js";
import { type Difference, differenceOf } from "./versions.js";

/** An outlet that says the same again after this many days, as with a flood warning, has news. */
const RETURN_DAYS = 2;
/** Two texts with one link, title or id are versions of one article if the later keeps this share of the earlier. */
const LEAST_KEPT_SHARE = 0.5;
const KEPT_CHARACTERS = 100_000;

/** What the memory has of a document of the input. */
export interface Recalled {
  readonly document: Document;
  readonly digest: string;
  /** How the reader has had this text. Absent if they have not. */
  readonly had?: "told" | "listed";
  /** The version that the reader had, if this is another. */
  readonly previous?: Version;
}

export interface Version {
  readonly article: Article;
  readonly document: Document;
  readonly difference: Difference;
  /** It has left the input, as it would not have if it were another feed's teaser. */
  readonly isGone: boolean;
}

export function recall(documents: readonly Document[], articles: readonly Article[]): Recalled[] {
  const byDigest = new Map(articles.map((article) => [article.digest, article]));
  const digests = documents.map(({ title, text }) => digestOf([title, text]));
  const present = new Set(digests);
  const shared = sharedPages(documents);
  const byName = new Map<string, Article[]>();
  for (const article of articles.filter(({ isReplaced }) => !isReplaced))
    for (const name of namesOf(article.told ?? article.listed ?? {}, shared))
      byName.set(name, [article, ...(byName.get(name) ?? [])]);

  function previousOf(document: Document): Version | undefined {
    for (const article of new Set(namesOf(document, shared).flatMap((name) => byName.get(name) ?? []))) {
      const old = documentOf(article) as Document;
      const isSamePage = old.url !== undefined && pageOf(old.url) === pageOf(document.url);
      if (!isSamePage && !mayBeOneArticle(old, document)) continue;
      const difference = differenceOf({ ...old, language: document.language }, document);
      if (difference.keptShare >= LEAST_KEPT_SHARE || (isSamePage && difference.notices.length > 0))
        return { article, document: old, difference, isGone: !present.has(article.digest) };
    }
    return undefined;
  }

  return documents.map((document, at) => {
    const digest = digests[at];
    const article = byDigest.get(digest);
    if (article && !article.isReplaced) {
      const old = documentOf(article);
      return { document, digest, had: old && saysAgain(old, document) ? undefined : howHad(article) };
    }
    const previous = previousOf(document);
    // A text that the reader has had is old news, unless the outlet has since changed it and now changed it back.
    if (article && !previous?.isGone) return { document, digest, had: howHad(article) };
    return { document, digest, previous };
  });
}

export function howHad({ told }: Article): "told" | "listed" {
  return told ? "told" : "listed";
}

/** The first release kept no text of an article that was only listed. */
export function documentOf({ digest, told, listed }: Article): Document | undefined {
  const copy = told ?? listed;
  return copy && { ...copy, id: `remembered ${digest}` };
}

/** Whether `later` is the same outlet's word of another day, and no repeat of `earlier`. */
export function saysAgain(earlier: Document, later: Document): boolean {
  const isOneOutlet = !(earlier.source ?? earlier.url) || byOutlet([earlier, later]).length === 1;
  return daysBetween(earlier.date, later.date) >= RETURN_DAYS && isOneOutlet;
}

/** What to store of a document that the reader has now had, and of the version that it replaces. */
export function articlesOf(
  { document, digest, previous }: Recalled,
  had: "told" | "listed",
  seen: string,
): Article[] {
  const { id, title, date, url, source, language, text } = document;
  const copy = { id, title, date, url, source, language, text: text.slice(0, KEPT_CHARACTERS) };
  const replaced: Article[] = previous?.isGone ? [{ ...previous.article, isReplaced: true }] : [];
  return [...replaced, { digest, seen, [had]: copy }];
}

/** Some feeds give every item the same link. */
export function sharedPages(documents: readonly Document[]): Set<string | undefined> {
  const pages = groups(
    documents,
    ({ url }) => pageOf(url),
    ({ title }) => title,
  );
  // Two feeds may give one article two titles.
  return new Set(pages.flatMap(([page, titles]) => (titles.length > 2 ? [page] : [])));
}

function namesOf({ url, title, id }: Partial<Document>, shared: ReadonlySet<string | undefined>): string[] {
  const page = pageOf(url);
  return [!shared.has(page) && page, title, id].filter((name): name is string => Boolean(name));
}

/** A memory from the first release has no links or outlets, so what is missing on one side tells nothing. */
function mayBeOneArticle(old: Document, document: Document): boolean {
  const agree = (field: "source" | "date"): boolean => !old[field] || old[field] === document[field];
  return !(old.url && document.url) && agree("source") && agree("date");
}
