import { type ReadArticle, readArticles } from "@mas/read";
import { isStopWord, stem } from "@mas/text";
import type { Document } from "@mas/tree";
import type { Client } from "./client.js";
import type { FetchOptions } from "./options.js";
import { inputFailure } from "./problems.js";

/** A feed may hold its whole archive. */
const MAX_LINKS = 200;
/** A page is about an item if it has this share of the words of the item's title, or of its teaser. */
const LEAST_SHARE = 0.4;
const FEWEST_WORDS = 3;

/** Replaces each teaser with the article that it links to. One whose link gives no such article stays, with a warning. */
export function withLinkedTexts(
  articles: readonly ReadArticle[],
  get: (address: string) => ReturnType<Client["get"]>,
  { since, encoding, onWarning }: FetchOptions,
): Promise<ReadArticle[]> {
  const teasers = articles.filter(
    ({ isTeaser, document: { url, date } }) => isTeaser && url && !(date && since && date < since),
  );
  if (teasers.length > MAX_LINKS) {
    const rest = `from ${teasers[MAX_LINKS].document.id} on, the teasers stand in`;
    onWarning?.(`Only ${MAX_LINKS} links of a feed are fetched: ${rest}.`);
  }
  async function linkedArticle(teaser: ReadArticle): Promise<ReadArticle> {
    const { url = "" } = teaser.document;
    try {
      const pages = await readArticles(await get(url), { encoding });
      const problem =
        pages.length === 1 ? problemWith(pages[0], teaser.document) : "the link leads to no one article";
      if (!problem) {
        const [{ document }] = pages;
        return { document: filledIn(teaser, document), isTeaser: false, leftOut: [] };
      }
      onWarning?.(`Kept the teaser of ${url}: ${problem}.`);
    } catch (error) {
      onWarning?.(`Kept the teaser of ${inputFailure(error).message}`);
    }
    return teaser;
  }
  const wanted = new Set(teasers.slice(0, MAX_LINKS));
  return Promise.all(articles.map((article) => (wanted.has(article) ? linkedArticle(article) : article)));
}

function problemWith({ document: page, isNotice }: ReadArticle, item: Document): string | undefined {
  if (isNotice) return "the page is a notice, as of consent, a paywall or maintenance";
  if (page.text === "" || page.text.length < item.text.length) return "the page has no fuller article";
  const told = stemsOf(page.text);
  const parts = [item.title ?? "", item.text].map(stemsOf).filter(({ size }) => size >= FEWEST_WORDS);
  const isTold = (part: ReadonlySet<string>): boolean =>
    [...part].filter((word) => told.has(word)).length >= part.size * LEAST_SHARE;
  return parts.length === 0 || parts.some(isTold) ? undefined : "the page is about something else";
}

function stemsOf(text: string): Set<string> {
  const words = new Set(text.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu));
  return new Set([...words].filter((word) => !isStopWord(word)).map((word) => stem(word)));
}

/** The feed's title, date and link are kept, since a page's are less sure. */
function filledIn({ document: item, isElsewhere }: ReadArticle, page: Document): Document {
  const { date, time, ...undated } = page;
  const named =
    page.source ?? (isElsewhere ? URL.parse(page.url ?? "")?.hostname.replace(/^www\./, "") : undefined);
  // "Herald: World" and "The Herald" are one outlet, which keeps one name whichever pages could be fetched.
  const isOtherOutlet =
    isElsewhere || ![...stemsOf(named ?? "")].some((word) => stemsOf(item.source ?? "").has(word));
  const source = (isOtherOutlet && named) || item.source;
  const dated = item.date ? item : page;
  return {
    ...undated,
    id: item.id,
    url: item.url,
    ...(item.title && { title: item.title }),
    ...(dated.date && { date: dated.date }),
    ...(dated.time && { time: dated.time }),
    ...(source && { source }),
  };
}
