import { withoutDatelines, withoutPreamble } from "@mas/text";
import type { Document } from "@mas/tree";
import type { Article } from "../article.js";
import { momentOf } from "../times.js";
import { isDebris, isWireDebris } from "./debris.js";
import { splitHeadings } from "./headings.js";
import { withoutListNumbers } from "./list-numbers.js";
import { withoutNotes } from "./notes.js";
import { pageStartsIn } from "./page-starts.js";
import { printedDate } from "./printed-date.js";
import { tidy, withoutListMark } from "./shape.js";
import { looksLikeWire, rejoined, withOrdinaryMarks, withoutInlineNotes } from "./wire.js";

/** The article's prose alone. The text is empty if it has none. */
export function cleanDocument(article: Article, id: string): Document {
  const isWire = article.wire ?? looksLikeWire(article.paragraphs.map(tidy));
  const written = (isWire ? article.paragraphs : withoutListNumbers(article.paragraphs))
    .map(tidy)
    .filter(Boolean);
  const story = storyIn(
    isWire ? rejoined(written.map(withoutPreamble).map(withoutInlineNotes)) : written,
    isWire,
  );
  const { headline, body } = splitHeadings(story, tidy(article.title ?? ""));
  // A wire may put a slug, or the dateline itself, ahead of the dateline.
  const prose = withoutDatelines(isWire ? withoutDatelines(body) : body)
    .map(withoutListMark)
    .filter(Boolean);
  const paragraphs = isWire ? wireProse(prose) : prose;
  const title = tidy(article.title ?? "") || headline;
  const { date, time } = article.date ? article : momentOf(printedDate(written) ?? "");
  const source = tidy(article.source ?? "");
  const text = paragraphs.join("\n\n");
  return {
    id,
    text,
    ...(title && { title: isWire ? withOrdinaryMarks(title) : title }),
    ...(date && { date }),
    ...(time && { time }),
    ...(article.url && { url: article.url }),
    ...(source && { source }),
    ...(article.pages && { pageStarts: pageStartsIn(text, article.pages) }),
  };
}

function storyIn(paragraphs: readonly string[], isWire: boolean): string[] {
  return paragraphs
    .filter((paragraph) => !isDebris(paragraph, isWire))
    .map((paragraph) => {
      const story = withoutNotes(paragraph);
      // A wire's paragraphs are kept or dropped whole.
      return isWire && story !== "" ? paragraph : story;
    })
    .filter(Boolean);
}

function wireProse(paragraphs: readonly string[]): string[] {
  return storyIn(paragraphs, true)
    .filter((paragraph) => !isWireDebris(paragraph))
    .map((paragraph) => withOrdinaryMarks(paragraph.replace(/^[_*. -]+/, "")));
}
