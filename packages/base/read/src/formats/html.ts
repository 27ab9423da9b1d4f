import { Readability } from "@mozilla/readability";
import type { TextReader } from "../article.js";
import { withoutNotices } from "../learned/notices.js";
import { isHeading } from "../paragraph.js";
import { dateUnder } from "./html-byline.js";
import { citationOf } from "./html-citation.js";
import { feedOfFrontPage } from "./html-feed.js";
import { isFurniture } from "./html-furniture.js";
import { parsePage } from "./html-page.js";
import { articleInMarkup, type Block, proseOf } from "./html-prose.js";
import { withOtherSections } from "./html-sections.js";
import { headlineOf } from "./html-title.js";

export const read: TextReader = async (file) => {
  const { name, text } = file;
  const { document: page, isWhole } = parsePage(text, name);
  const { headlines, ...stated } = citationOf(page, file);
  const { text: title, heading } = headlineOf(page, headlines, stated.source);
  const citation = { ...stated, ...(!stated.date && heading && dateUnder(heading)) };
  const feed = feedOfFrontPage(page, file.url);
  const story = isWhole ? storyOf(page, name) : [];
  const article = articleInMarkup(text, story.length > 0 ? story : proseOf(text, name).blocks);
  const paragraphs = withoutNotices(article.paragraphs, title);
  const isNotice = paragraphs.every(isHeading) && article.paragraphs.length > 0;
  return [{ ...citation, title, feed, ...article, paragraphs, isNotice }];
};

/** Finds the article in a page. It modifies the page's tree, which cannot be used afterwards. */
function storyOf(page: Document, name: string): readonly Block[] {
  for (const element of page.body.querySelectorAll("*")) {
    if (!isFurniture(element.localName, (key) => element.getAttribute(key))) continue;
    if (holdsStory(element)) for (const key of ["class", "id"]) element.removeAttribute(key);
    else element.remove();
  }
  const { blocks } = proseOf(page.body.innerHTML, name);
  const article = new Readability(page, { disableJSONLD: true }).parse();
  const { blocks: chosen } = proseOf(article?.content ?? "", name);
  return chosen.every(isHeading) ? [] : withOtherSections(chosen, blocks);
}

/** The story's wrapper may have any class, such as "newsletter-issue", and a section any heading, such as "Social care". */
function holdsStory(element: Element): boolean {
  if (!/^(?:div|section)$/.test(element.localName)) return false;
  const heading = element.querySelector("h2, h3, h4")?.textContent?.toLowerCase();
  const slug = heading?.match(/[a-z]+/g)?.join("-");
  const isNamedByHeading = slug === element.id && !/^(?:comments|footnotes)$/.test(slug);
  return isNamedByHeading || element.querySelector("h1, main, [itemprop=articleBody]") !== null;
}
