import { decodeHTML } from "entities/decode";
import type { Article, TextReader } from "../article.js";
import { FEED_FOOTER } from "../clean/notes.js";
import { endsSentence } from "../clean/shape.js";
import { withoutNotices } from "../learned/notices.js";
import { webAddress } from "../links.js";
import { type Paragraph, rewritten, textsOf } from "../paragraph.js";
import { momentsOf } from "../records/record-dates.js";
import { articleInText } from "../structure/text.js";
import { withoutFurniture } from "./feed-furniture.js";
import { type Content, feedOf } from "./feed-items.js";
import { fragmentOf, passagesOf } from "./html-prose.js";

/** What a feed puts where it has cut the text: "[…]", "… Continue reading", "Read more »". */
const CUT =
  /(?:\[(?:…|\.\.\.)\]|…|\.\.\.)$|(?:\[?(?:…|\.\.\.)\]?|(?<=[.!?]["”’]?)|^) ?\[?(?:continue reading|read more|read the (?:full|rest)|keep reading)\b[^.!?]{0,150}(?:\.\.\.|\.)?$/i;
/** An item with fewer words than this, outside the field for full text, is taken for a summary. */
const SHORTEST_ARTICLE = 150;

/** RSS, Atom and JSON Feed. An item's full text is preferred to its summary. */
export const read: TextReader = async (file, options) => {
  const { name } = file;
  const feed = feedOf(file);
  const proseIn = (content: Content | undefined): Article => {
    const { value = "", isHtml } = content ?? {};
    return isHtml ? fragmentOf(value, name) : articleInText(value);
  };
  const dates = feed.items.map(({ date = "" }, at) => ({ place: `${name}, item ${at + 1}`, text: date }));
  const moments = momentsOf(dates, options);
  const texts = feed.items.map((item) => {
    const full = proseIn(item.text);
    const hasFullText = full.paragraphs.length > 0;
    const summary = hasFullText
      ? undefined
      : item.summaries.map(proseIn).find((prose) => prose.paragraphs.length > 0);
    return { ...(summary ?? full), hasFullText };
  });
  const stories = withoutFurniture(texts.map(({ paragraphs }) => paragraphs));
  const urls = feed.items.map(({ links, bases }) =>
    links.map((link) => webAddress(link, file.url ?? feed.home, ...bases)).find(Boolean),
  );
  const ownSites = [feed.home, file.url].flatMap((address) => siteOf(address) ?? []);
  // A feed whose items all lead to one site is that site's, wherever it is kept.
  const gathers = new Set(urls.map(siteOf)).size > 1 || urls.length === 1;
  return feed.items.map((item, at) => {
    const { passages, isMarkup, hasFullText } = texts[at];
    const title = lineIn(item.title);
    // A feed may consist of a service's notices, so the opening of an item is never dropped as one.
    const { story, isCut } = withoutFooter(
      [...stories[at].slice(0, 1), ...withoutNotices(stories[at].slice(1), title)],
      hasFullText,
    );
    const url = urls[at];
    const site = siteOf(url);
    const isElsewhere = gathers && site !== undefined && ownSites.length > 0 && !ownSites.includes(site);
    // What an aggregator writes under a link is its own. A bare headline is the linked site's.
    const host =
      url && isElsewhere && story.length === 0 ? new URL(url).hostname.replace(/^www\./, "") : undefined;
    const words = textsOf(story).join(" ").split(" ", SHORTEST_ARTICLE).length;
    return {
      id: item.id,
      title,
      ...moments[at],
      url,
      source: lineIn(item.source) || host || lineIn(feed.title),
      isElsewhere,
      paragraphs: story,
      passages,
      isMarkup,
      isTeaser: isCut || words < (hasFullText ? SHORTEST_ARTICLE / 2 : SHORTEST_ARTICLE),
    };
  });
};

/** RSS does not say whether a title is HTML. With no end tag, "Vec<String>" is text. */
function lineIn({ value, isHtml }: Content = { value: "", isHtml: false }): string {
  if (!isHtml) return value;
  return /<\/\w+>|<br ?\/?>|<img \w+=/i.test(value) ? passagesOf(value).join(" ") : decodeHTML(value);
}

/** The name that news.bbc.co.uk and www.bbc.com share. */
function siteOf(address: string | undefined): string | undefined {
  const host = webAddress(address) && new URL(`${address}`).hostname;
  return host && (/([^.]+)(?:\.(?:com?|org|net|ac|gov)\.\w\w|\.[a-z]+)$/.exec(host)?.[1] ?? host);
}

/** Leaves out the feed's own footer, and the half sentence before a cut, which could say the opposite of the whole. */
function withoutFooter(
  paragraphs: readonly Paragraph[],
  isFullText: boolean,
): { story: Paragraph[]; isCut: boolean } {
  const story = rewritten(paragraphs, (texts) => texts.map((text) => text.replace(FEED_FOOTER, "").trim()));
  const last = story.at(-1)?.text ?? "";
  const cut = CUT.exec(last.slice(-300))?.[0];
  // A whole article may end in an ellipsis of its own.
  if (cut === undefined || (isFullText && story.length > 2 && /^[.…]+$/.test(cut)))
    return { story, isCut: false };
  const rest = last.slice(0, -cut.length).trim();
  const whole = endsSentence(rest)
    ? rest
    : (/^.*(?:\p{Ll}{3}|\d)[.!?]["”’)]*(?= ["“]?\p{Lu})/su.exec(rest)?.[0] ?? "");
  // A teaser that is all one half sentence keeps it, with a mark of the cut.
  const ending = whole || story.length > 1 || rest === "" ? whole : `${rest}…`;
  return {
    story: story.with(-1, { ...story[story.length - 1], text: ending }).filter(({ text }) => text),
    isCut: true,
  };
}
