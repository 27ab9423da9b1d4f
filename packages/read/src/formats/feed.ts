import type { Article, TextReader } from "../article.js";
import { FEED_FOOTER } from "../clean/notes.js";
import { endsSentence } from "../clean/shape.js";
import { webAddress } from "../links.js";
import { type Paragraph, rewritten, textsOf } from "../paragraph.js";
import { momentsOf } from "../records/record-dates.js";
import { articleInText } from "../structure/text.js";
import { type Content, feedOf } from "./feed-items.js";
import { fragmentOf } from "./html-prose.js";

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
  const lineIn = (content: Content | undefined): string | undefined =>
    proseIn(content).passages?.().join(" ");
  const moments = momentsOf(
    feed.items.map(({ date = "" }, at) => ({ place: `${name}, item ${at + 1}`, text: date })),
    options,
  );
  return feed.items.map((item, at) => {
    const full = proseIn(item.text);
    const hasFullText = full.paragraphs.length > 0;
    const { paragraphs, passages, isMarkup } = hasFullText
      ? full
      : (item.summaries.map(proseIn).find((prose) => prose.paragraphs.length > 0) ?? full);
    const { story, isCut } = withoutFooter(paragraphs, hasFullText);
    const words = textsOf(story).join(" ").split(" ", SHORTEST_ARTICLE).length;
    return {
      id: item.id,
      title: lineIn(item.title),
      ...moments[at],
      url: item.links.map((link) => webAddress(link, file.url ?? feed.home, ...item.bases)).find(Boolean),
      source: lineIn(item.source ?? feed.title),
      paragraphs: story,
      passages,
      isMarkup,
      isTeaser: isCut || words < (hasFullText ? SHORTEST_ARTICLE / 2 : SHORTEST_ARTICLE),
    };
  });
};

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
