import { decodeHTML } from "entities/decode";
import type { Citation, TextFile } from "../article.js";
import { webAddress } from "../links.js";
import { type Fields, isFields } from "../records/values.js";
import { momentOf } from "../times.js";

/** Names of <meta> tags, in lower case and without their punctuation. The best come first. */
const DATE_TAGS = [
  /^(?:og)?article(?:publishedtime|published)$|^datepublished$/,
  /^(?:og|parsely|citation|original|article|first)?(?:pub|publish|published|publication)(?:date|time|at)$/,
  /^(?:sailthru|citation|dc|dcterms)?(?:date|dateissued|issued|datecreated|created)$/,
];
const SOURCE_TAGS = [
  /^ogsitename$/,
  /^(?:applicationname|citationjournaltitle|dcpublisher|dctermspublisher)$/,
];
/** A <time> counts where it is marked as the day of publication, or is the article's first. */
const TIMES = [
  "[itemprop~=datePublished], time[pubdate], time.published, abbr.published",
  "article time, main time, header time, [class*=byline] time",
];
const MOST_TIMES = 50;
/** Browsers note the address in a comment when they save a page. */
const SAVED_FROM = /<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(\S+)/;

/** What a page states of itself: in links, Open Graph, JSON-LD and microdata. */
export function citationOf(
  page: Document,
  file: TextFile,
): Citation & { readonly author?: string; readonly headlines: string[] } {
  const tags = [...page.querySelectorAll("meta[content]")].flatMap((meta) =>
    ["property", "name", "itemprop"].map((key) => ({
      name: (meta.getAttribute(key) ?? "").toLowerCase().replace(/[^a-z]/g, ""),
      content: meta.getAttribute("content")?.trim() ?? "",
    })),
  );
  const tagged = (...names: RegExp[]): string[] =>
    names.flatMap((wanted) =>
      tags.flatMap(({ name, content }) => (content && wanted.test(name) ? content : [])),
    );
  const things = linkedData(page);
  const stories = things.filter((thing) => /Article|Posting|Report|Review/.test(`${thing["@type"]}`));
  const described = [...stories, ...things.filter((thing) => /Page$/.test(`${thing["@type"]}`))];
  const stated = (from: readonly Fields[], key: string, inner = "@id"): string[] =>
    from
      .flatMap((thing) => [thing[key]].flat().map((value) => (isFields(value) ? value[inner] : value)))
      .filter((value) => typeof value === "string");

  const savedFrom = SAVED_FROM.exec(file.text.slice(0, 2000))?.[1];
  const links = [
    ...[...page.querySelectorAll("link[rel~=canonical i]")].map((link) => link.getAttribute("href")),
    ...tagged(/^ogurl$/),
    ...stated(stories, "url"),
    ...stated(stories, "mainEntityOfPage"),
    ...tagged(/^twitterurl$/),
    ...stated(described, "url"),
    file.url,
    savedFrom,
  ];
  const base = [links.findLast((link) => webAddress(link)), page.querySelector("base")?.getAttribute("href")];
  const urls = links.flatMap((link) => webAddress(link, ...base) ?? []);

  // Some sites give their front page as every article's address.
  const url = urls.find((link) => !/^https?:\/\/[^/]*\/$/.test(link)) ?? urls.at(0);

  const moments = [
    ...stated(described, "datePublished"),
    ...tagged(...DATE_TAGS),
    ...stated(stories, "dateCreated"),
    ...TIMES.flatMap((selector) =>
      [...page.querySelectorAll(selector)].slice(0, MOST_TIMES).filter(isOwnTime).map(writtenTime),
    ),
  ].map((written) => momentOf(written));
  const date = moments.find((moment) => moment.date)?.date;
  const publisherIds = stated(described, "publisher");
  const organizations = things.filter(
    (thing) => publisherIds.includes(`${thing["@id"]}`) && /Organization/.test(`${thing["@type"]}`),
  );
  const publishers = [...stated(described, "publisher", "name"), ...stated(organizations, "name")];
  const authors = [...stated(stories, "author", "name"), ...tagged(/^(?:citation)?author$/)];
  const titles = [...tagged(/^ogtitle$/), ...stated(stories, "headline"), ...tagged(/^twittertitle$/)];
  const title = page.querySelector("title")?.textContent ?? "";
  return {
    url,
    source: outletOf([...tagged(...SOURCE_TAGS), ...publishers], title, url),
    author: authors.find((name) => !webAddress(name)),
    date,
    time: moments.find((moment) => moment.date === date && moment.time)?.time,
    headlines: titles.map((headline) => decodeHTML(headline)),
  };
}

/**
 * A site may give an edition ("U.S.") or its software ("Blogger") as its name. So a name that its address bears
 * out comes first, even from the end of its title, and of those the one with its spaces.
 */
function outletOf(stated: readonly string[], title: string, url: string | undefined): string | undefined {
  // What follows a bar is a slogan.
  const names = stated
    .map((name) => decodeHTML(name).split(" | ")[0].trim())
    .filter((name) => /^(?!https?:|@)./.test(name));
  const host = url ? new URL(url).hostname : "";
  const isInHost = (name: string): boolean =>
    (name.toLowerCase().match(/[a-z\d]{4,}/g) ?? []).some((word) => host.includes(word));
  const [, ...parts] = title.trim().split(/ [|·—–-] /);
  const suffix = parts.slice(-1).filter((name) => name.length < 40);
  const borneOut = names.filter(isInHost);
  return borneOut.find((name) => name.includes(" ")) ?? borneOut[0] ?? suffix.find(isInHost) ?? names[0];
}

function isOwnTime(element: Element): boolean {
  return !element.closest("aside, nav, blockquote, [class*=comments], [id*=comments], [class*=related]");
}

function writtenTime(element: Element): string {
  const stated = ["datetime", "content", "title"].map((key) => element.getAttribute(key)).find(Boolean);
  return stated ?? element.textContent ?? "";
}

/** The things that the page's JSON-LD describes. Sites often leave raw line breaks in its strings. */
function linkedData(page: Document): Fields[] {
  return [...page.querySelectorAll("script")].flatMap((script) => {
    try {
      const json = (script.textContent ?? "")
        .replace(/\s+/g, " ")
        .replace(/^[^[{]*(?:CDATA\[[^[{]*)?|\]\]>.{0,9}$/g, "");
      const things = [JSON.parse(json)].flat().filter(isFields);
      return things
        .flatMap((thing) => [thing, thing["@graph"], thing.mainEntity, thing.publisher].flat())
        .filter(isFields);
    } catch {
      // The page's other statements still count.
      return [];
    }
  });
}
