import { type AnyFeed, type AtomFeed, type DcNs, type DcTermsNs, type MediaNs, parseFeed } from "feedsmith";
import type { TextFile } from "../article.js";
import { MAX_FILE_BYTES } from "../limits.js";
import { atOffset, refusal } from "../refusal.js";

export interface Content {
  readonly value: string;
  readonly isHtml: boolean;
}

/** An item of any kind of feed. Lists have the best first. */
interface Item {
  readonly id?: string;
  readonly title?: Content;
  readonly date?: string;
  readonly links: readonly (string | undefined)[];
  /** Its `xml:base`s, from the outermost. */
  readonly bases: readonly (string | undefined)[];
  /** The outlet, where the feed gathers those of others. */
  readonly source?: Content;
  readonly text?: Content;
  readonly summaries: readonly (Content | undefined)[];
}

interface Feed {
  readonly title?: Content;
  readonly home?: string;
  readonly items: readonly Item[];
}

/** The fields that RSS and Atom items both borrow from other standards. */
interface Extensions {
  readonly dc?: DcNs.ItemOrFeed<string>;
  readonly dcterms?: DcTermsNs.ItemOrFeed<string>;
  readonly media?: MediaNs.ItemOrFeed;
  readonly itunes?: { readonly summary?: string };
}

const html = (value: string | undefined): Content | undefined =>
  value ? { value, isHtml: true } : undefined;
const plain = (value: string | undefined): Content | undefined =>
  value ? { value, isHtml: false } : undefined;

export function feedOf({ name, text }: TextFile): Feed {
  let parsed: AnyFeed<string>;
  try {
    if (!/(?:<\/(?:\w+:)?(?:rss|feed|RDF)\s*>|\}\s*$)/i.test(text.slice(-2000)))
      throw new Error("No end tag.");
    parsed = parseFeed(withPlainXml(text));
  } catch (cause) {
    const place = atOffset({ name, text }, text.trimEnd().length);
    throw refusal(place, "the feed is cut short or damaged, or is not RSS or Atom. Fetch it again.", cause);
  }
  if (parsed.format === "atom") return atomFeed(parsed.feed, /\smode=["']base64/.test(text));
  return parsed.format === "json" ? jsonFeed(parsed) : rssFeed(parsed);
}

/** The library reads neither the entities that a DOCTYPE declares, nor an `xml:base` on a link. */
function withPlainXml(xml: string): string {
  const [doctype = "", subset = ""] =
    /<!DOCTYPE (?!html)[^>[]*\[(.*?)\]\s*>/s.exec(xml.slice(0, 65_536)) ?? [];
  // Only short, literal values: an entity that names others or a file is not expanded.
  const declared = subset.matchAll(/<!ENTITY\s+([\w.-]+)\s+(["'])((?:[^&<]|&#){0,200}?)\2\s*>/g);
  const entities = new Map([...declared].map(([, name, , value]) => [`&${name};`, value]));
  let length = xml.length;
  const expanded = (name: string): string => {
    const value = entities.get(name) ?? name;
    length += value.length;
    if (length > MAX_FILE_BYTES) throw new Error("Its entities make it too long.");
    return value;
  };
  const plain = doctype ? xml.replace(doctype, "").replace(/&[\w.-]+;/g, expanded) : xml;
  return plain.replace(
    /(<(?:\w+:)?link\b[^<>]*?\sxml:base=(["'])([^<>]*?)\2[^<>]*>)([^<]*)/g,
    (_, tag: string, _quote, base: string, text: string) => {
      // A relative base is itself relative to the entry's, which is applied later.
      const based = (link: string): string =>
        URL.parse(link, base)?.href ?? (link.startsWith("/") ? link : base.replace(/[^/]*$/, "") + link);
      return tag.replace(/(?<=\shref=["'])[^"']*/, based) + (text.trim() && based(text.trim()));
    },
  );
}

function rssFeed({ feed }: Extract<AnyFeed<string>, { format: "rss" | "rdf" }>): Feed {
  type RssItem = NonNullable<Extract<AnyFeed<string>, { format: "rss" }>["feed"]["items"]>[number];
  const items: readonly (RssItem & { rdf?: { about?: string } })[] = feed.items ?? [];
  return {
    title: html(feed.title ?? feed.dc?.titles?.[0]),
    home: feed.link,
    items: items.map((item) => ({
      title: html(item.title ?? item.dc?.titles?.[0]),
      date: item.pubDate ?? item.atom?.published ?? borrowedDate(item) ?? item.atom?.updated,
      links: [
        item.link,
        alternate(item.atom?.links),
        // An id is a link too, unless it says otherwise or is not a whole address.
        item.guid?.isPermaLink !== false ? /^https?:.*/.exec(item.guid?.value ?? "")?.[0] : undefined,
        item.rdf?.about,
      ],
      bases: [feed.xml?.base, item.xml?.base],
      source: html(item.source?.title ?? item.dc?.publishers?.[0]),
      text: html(item.content?.encoded) ?? atomText(item.atom?.content),
      summaries: [html(item.description), atomText(item.atom?.summary), ...borrowedSummaries(item)],
    })),
  };
}

function atomFeed(feed: AtomFeed.Feed<string>, hasBase64Mode: boolean): Feed {
  const textOf = (text: AtomFeed.Content | undefined): Content | undefined => atomText(text, hasBase64Mode);
  return {
    title: textOf(feed.title),
    home: alternate(feed.links),
    items: (feed.entries ?? []).map((entry) => ({
      title: textOf(entry.title) ?? html(entry.dc?.titles?.[0]),
      date: entry.published ?? borrowedDate(entry) ?? entry.updated,
      links: [alternate(entry.links), entry.content?.src],
      bases: [feed.xml?.base, entry.xml?.base],
      source: textOf(entry.source?.title),
      text: textOf(entry.content),
      summaries: [textOf(entry.summary), ...borrowedSummaries(entry)],
    })),
  };
}

function jsonFeed({ feed }: Extract<AnyFeed<string>, { format: "json" }>): Feed {
  return {
    title: plain(feed.title),
    home: feed.feed_url ?? feed.home_page_url,
    items: (feed.items ?? []).map((item) => ({
      id: item.id,
      title: plain(item.title),
      date: item.date_published ?? item.date_modified,
      links: [item.url, item.external_url],
      bases: [],
      text: html(item.content_html) ?? plain(item.content_text),
      summaries: [plain(item.content_text), plain(item.summary)],
    })),
  };
}

function alternate(links: readonly AtomFeed.Link<string>[] = []): string | undefined {
  const alternates = links.filter(({ rel = "alternate" }) => rel === "alternate");
  return (alternates.find(({ type = "html" }) => type.includes("html")) ?? alternates.at(0))?.href;
}

/**
 * RFC 4287, 4.1.3.3: content of any type but text and XML is in Base64. Atom 0.3 says so in a `mode`, which
 * the library does not pass on, so there the value must look it too.
 */
function atomText(text: AtomFeed.Content | undefined, hasBase64Mode = false): Content | undefined {
  const { value = "", type = "text" } = text ?? {};
  const isBinary = type.includes("/") && !/^text\/|[+/]xml\b/i.test(type);
  const isEncoded = (isBinary || hasBase64Mode) && /^[A-Za-z\d+/=]{8,}$/.test(value.slice(0, 40));
  return (/html|xml/i.test(type) ? html : plain)(isEncoded ? fromBase64(value) : value);
}

/** A picture or a sound gives no text. */
function fromBase64(value: string): string | undefined {
  try {
    const bytes = Uint8Array.from(atob(value), (character) => character.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function borrowedDate({ dc, dcterms }: Extensions): string | undefined {
  return dcterms?.issued?.[0] ?? dc?.dates?.[0] ?? dcterms?.created?.[0] ?? dcterms?.dates?.[0];
}

function borrowedSummaries({ dc, dcterms, media, itunes }: Extensions): (Content | undefined)[] {
  const described = [media, ...(media?.groups ?? []), ...(media?.contents ?? [])].map(
    (part) => part?.description,
  );
  return [
    html(dc?.descriptions?.[0] ?? dcterms?.abstracts?.[0] ?? dcterms?.descriptions?.[0]),
    html(itunes?.summary),
    ...described.map((text) => (text?.type === "html" ? html : plain)(text?.value)),
  ];
}
