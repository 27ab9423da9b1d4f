import { Readability } from "@mozilla/readability";
import { Parser } from "htmlparser2";
import { DOMParser } from "linkedom/worker";
import type { TextReader } from "../article.js";
import { dayOf } from "../dates.js";
import { isFurniture } from "./html-furniture.js";
import { proseOf } from "./html-prose.js";

/** Readability's work grows with the square of each element's depth. Past this much, the whole page is read. */
const MOST_WORK = 30_000_000;
const DATE_TAGS =
  /^(?:article:published_time|datepublished|pubdate|publish[-_]?date|date|dc(?:terms)?\.(?:date|issued))$/i;

export const read: TextReader = async ({ name, text }) => {
  const whole = proseOf(text, name);
  if (workOf(text) > MOST_WORK) return [whole];
  const page = parsePage(text);
  const date = dateOf(page);
  for (const element of page.body.querySelectorAll("*")) {
    const isData = element.getAttribute("type") === "application/ld+json";
    if (!isData && isFurniture(element.localName, (key) => element.getAttribute(key))) element.remove();
  }
  const article = new Readability(page).parse();
  const { paragraphs } = proseOf(article?.content ?? "", name);
  const headline = whole.title && article?.title?.includes(whole.title) ? whole.title : article?.title;
  return [
    {
      title: headline || whole.title,
      date: dayOf(article?.publishedTime ?? "") ?? date,
      paragraphs: paragraphs.length > 0 ? paragraphs : whole.paragraphs,
    },
  ];
};

function workOf(html: string): number {
  let [depth, work] = [0, html.length];
  const onopentagname = (): void => {
    work += 1000 + (++depth) ** 2;
  };
  new Parser({ onopentagname, onclosetag: () => depth-- }).end(html);
  return work;
}

/** A page may leave out <html>, <head> and <body>, which linkedom does not supply. */
function parsePage(html: string): Document {
  const contents = html.replace(/<(?:!doctype|\?xml|\/?(?:html|head|body))(?:\s[^<>]*)?>/gi, "");
  const source = `<!doctype html><html><head></head><body>${contents}</body></html>`;
  const page = new DOMParser().parseFromString(source, "text/html") as unknown as Document;
  const title = page.querySelector("title");
  if (title && !title.closest("svg")) page.head.append(title);
  return page;
}

/** A <time> counts only where it is marked as the day of publication, or heads the article. */
function dateOf(page: Document): string | undefined {
  const tags = [...page.querySelectorAll("meta")].filter((meta) =>
    ["property", "name", "itemprop"].some((key) => DATE_TAGS.test(meta.getAttribute(key) ?? "")),
  );
  const times = page.querySelectorAll(
    "time[itemprop=datePublished], time[pubdate], time.published, article > time, article header time",
  );
  return [...tags, ...times]
    .map((element) => dayOf(element.getAttribute("content") ?? element.getAttribute("datetime") ?? ""))
    .find(Boolean);
}
