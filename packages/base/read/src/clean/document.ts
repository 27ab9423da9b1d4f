import { withoutDatelines, withoutPreamble } from "@mas/text";
import type { Document } from "@mas/tree";
import type { Article } from "../article.js";
import { isHeading, type Paragraph, rewritten, textsOf, unmarked } from "../paragraph.js";
import { joinParagraphs } from "../structure/offsets.js";
import { momentOf } from "../times.js";
import { isDebris, isWireDebris } from "./debris.js";
import { splitHeadings, withTypedHeadings } from "./headings.js";
import { withoutListNumbers } from "./list-numbers.js";
import { withoutNotes } from "./notes.js";
import { pageStartsIn } from "./page-starts.js";
import { printedDate } from "./printed-date.js";
import { tidy, withoutListMark } from "./shape.js";
import { looksLikeWire, rejoined, withOrdinaryMarks, withoutInlineNotes } from "./wire.js";

interface Story {
  readonly headline?: string;
  readonly body: readonly Paragraph[];
}

/** The article's prose alone, with its structure beside it. The text is empty if it has none. */
export function cleanDocument(article: Article, id: string): Document {
  const hasTurns = article.paragraphs.some(({ turn }) => turn);
  const isWire = article.wire ?? (!hasTurns && looksLikeWire(textsOf(article.paragraphs)));
  const written = rewritten(article.paragraphs, (texts) =>
    (isWire ? texts : withoutListNumbers(texts)).map(tidy),
  );
  const lines = textsOf(written.filter((paragraph) => !isHeading(paragraph)));
  const givenTitle = tidy(article.title ?? "");
  const { headline, body } = isWire
    ? wireStory(lines, givenTitle)
    : story(written, givenTitle, article.isMarkup);
  const title = givenTitle || headline;
  const { date, time } = article.date ? article : momentOf(printedDate(lines) ?? "");
  const [source, author] = [tidy(article.source ?? ""), tidy(article.author ?? "")];
  const { text, ...structure } = joinParagraphs(body.flatMap((paragraph) => withTidyMarks(paragraph, title)));
  return {
    id,
    text,
    ...(title && { title: isWire ? withOrdinaryMarks(title) : title }),
    ...(date && { date }),
    ...(time && { time }),
    ...(article.url && { url: article.url }),
    ...(source && { source }),
    ...(author && { author }),
    ...(article.pages && { pageStarts: pageStartsIn(text, article.pages) }),
    ...structure,
  };
}

function story(written: readonly Paragraph[], title: string, isMarkup = false): Story {
  const told = rewritten(written.flatMap(withTypedHeadings), (texts) =>
    texts.map((text) => (isDebris(text) ? "" : withoutNotes(text))),
  );
  const named = told[0]?.level === 1 && !isMarkup ? told[0].text : undefined;
  const { headline = named, body } = splitHeadings(told, title, !(isMarkup && told.some(isHeading)));
  // In speech, "NO — we said" is no dateline.
  const undated = rewritten(body, (texts, prose) =>
    withoutDatelines(texts).map((text, at) => (prose[at].turn ? texts[at] : text)),
  );
  return { headline, body: rewritten(undated, (texts) => texts.map(withoutListMark)) };
}

function wireStory(lines: readonly string[], title: string): Story {
  // A wire's paragraphs are kept or dropped whole.
  const isStory = (text: string): boolean =>
    text !== "" && !isDebris(text, true) && withoutNotes(text) !== "";
  const told = rejoined(lines.map(withoutPreamble).map(withoutInlineNotes)).filter(isStory);
  const { headline, body } = splitHeadings(unmarked(told), title, false);
  // A wire may put a slug, or the dateline itself, ahead of the dateline.
  const prose = withoutDatelines(withoutDatelines(textsOf(body)))
    .map(withoutListMark)
    .filter((text, at) => (text === body[at].text || isStory(text)) && !isWireDebris(text))
    .map((text) => withOrdinaryMarks(text.replace(/^[_*. -]+/, "")));
  return { headline, body: unmarked(prose) };
}

/** A heading loses the mark of its link, and goes if it is the title. */
function withTidyMarks(paragraph: Paragraph, title: string | undefined): Paragraph[] {
  const { turn } = paragraph;
  if (turn?.speaker) return [{ ...paragraph, turn: { ...turn, speaker: tidy(turn.speaker) } }];
  if (!isHeading(paragraph)) return [paragraph];
  const text = tidy(paragraph.text).replace(/^[§¶#] ?| ?[§¶:]$| ?(?<!\b[CF])#$/g, "");
  return /\p{L}|\d/u.test(text) && text !== title ? [{ ...paragraph, text }] : [];
}
