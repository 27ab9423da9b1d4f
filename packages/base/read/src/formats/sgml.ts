import type { Article, TextReader } from "../article.js";
import { calendarDay, dayOf } from "../dates.js";
import { webAddress } from "../links.js";
import { unmarked } from "../paragraph.js";
import { atOffset, refusal } from "../refusal.js";
import { timeOn } from "../times.js";
import { elementsOf, fieldOf, idOf, plainText, type SgmlElement } from "./sgml-elements.js";

export const read: TextReader = async (file) => {
  const refuse = (offset: number, problem: string): Error =>
    refusal(atOffset(file, offset), `${problem}. Fetch the file again, or mend its tags.`);
  const docs = elementsOf(file.text, "doc");
  if (docs.length === 0) throw refuse(0, "there is no <DOC>");
  return docs.map((doc) => {
    const texts = elementsOf(doc.content, "text|lp|leadpara");
    if (!doc.closed) throw refuse(doc.offset, "this <DOC> is never closed");
    if (texts.some(({ closed }) => !closed)) throw refuse(doc.offset, "this <DOC>'s <TEXT> is never closed");
    return toArticle(doc, texts);
  });
};

function toArticle(doc: SgmlElement, texts: readonly SgmlElement[]): Article {
  const id = fieldOf(doc.content, "docno") ?? idOf(doc);
  const stamp = fieldOf(doc.content, "date_time|date") ?? "";
  const date = dateOf(id ?? "", stamp);
  return {
    id,
    title: fieldOf(doc.content, "headline|head|hl|title"),
    date,
    // A story may be stamped on the eve of the day in its id.
    time: date && dayOf(stamp, "mdy") === date ? timeOn(date, stamp) : undefined,
    url: webAddress(fieldOf(doc.content, "url")),
    source: fieldOf(doc.content, "source|pub"),
    paragraphs: unmarked([...strayParagraphs(doc), ...texts.flatMap(({ content }) => paragraphsOf(content))]),
    wire: true,
  };
}

/** Some syndicated features stand ahead of their <TEXT>, each paragraph opened by the wire's tab code. */
function strayParagraphs({ content }: SgmlElement): string[] {
  const [preamble] = content.split(/<text[\s>]|<\/body>/i, 1);
  return preamble
    .split("&HT;")
    .slice(1)
    .map((part) => plainText(part.split("<", 1)[0]));
}

/** &QL; ends a line of type. Where there are no <P> tags, a blank line or an indent starts a paragraph. */
function paragraphsOf(text: string): string[] {
  const boundary = /<p>/i.test(text)
    ? /<\/?p>|<\/?annotation>|&QL;/i
    : /<\/?annotation>|\n[ \t]*\n|\n\t|\n {2,4}(?=\S)/i;
  // The wires never break a word, so a hyphen at a line's end is the word's own.
  return text.split(boundary).map((part) => plainText(part).replace(/(?<=\w-) ?\n(?=\w)(?!and |or )/g, ""));
}

/** NIST's ids hold the day, as in APW19990222.0014 or AP880911-0016. */
function dateOf(id: string, stamp: string): string | undefined {
  const parts =
    /(?<!\d)(\d{4})(\d\d)(\d\d)\./.exec(id) ??
    /^(\d{4})-?(\d\d)-?(\d\d)\b/.exec(stamp) ??
    /^(?:AP|WSJ)(\d\d)(\d\d)(\d\d)-/.exec(id) ??
    /^(\d\d)(\d\d)(\d\d)$/.exec(stamp);
  if (!parts) return undefined;
  const [year, month, day] = parts.slice(1).map(Number);
  return calendarDay(year < 100 ? 1900 + year : year, month, day);
}
