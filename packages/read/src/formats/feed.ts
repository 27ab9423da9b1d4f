import { Parser } from "htmlparser2";
import type { Article, TextReader } from "../article.js";
import { checkDepth } from "../limits.js";
import { daysOf } from "../records/record-dates.js";
import { paragraphsOf } from "../records/records.js";
import { atLine, lineOf, refusal } from "../refusal.js";

/** An item's child elements, by name. */
type Item = Map<string, string>;

/** RSS and Atom. An item's full text is preferred to its description. */
export const read: TextReader = async ({ name, text }, options) => {
  if (!/<\/(?:rss|feed|rdf:RDF)>/i.test(text.slice(-2000))) {
    const place = atLine(name, lineOf(text, text.trimEnd().length));
    throw refusal(place, "the feed is cut short, or is not RSS or Atom. Fetch it again.");
  }
  const items = itemsOf(text, name);
  const first = (item: Item, ...names: string[]): string =>
    names.map((child) => item.get(child)?.trim()).find(Boolean) ?? "";
  const dates = items.map((item, at) => ({
    place: `${name}, item ${at + 1}`,
    text: first(item, "pubdate", "published", "dc:date", "updated"),
  }));
  const days = daysOf(dates, options);
  const articles: Article[] = [];
  for (const [at, item] of items.entries()) {
    articles.push({
      title: (await paragraphsOf(first(item, "title"), name)).join(" "),
      date: days[at],
      paragraphs: await paragraphsOf(
        first(item, "content:encoded", "content", "description", "summary"),
        name,
      ),
    });
  }
  return articles;
};

/** htmlparser2's own `parseFeed` passes over RSS's full text and Atom's day of publication. */
function itemsOf(xml: string, place: string): Item[] {
  const items: Item[] = [];
  let [depth, itemDepth] = [0, Infinity];
  let child = { start: 0, text: "", hasElements: false };
  const parser: Parser = new Parser(
    {
      onopentag(name) {
        checkDepth(place, ++depth);
        if (depth === itemDepth + 1) child = { start: parser.endIndex + 1, text: "", hasElements: false };
        else if (depth > itemDepth) child.hasElements = true;
        else if (name === "item" || name === "entry") {
          itemDepth = depth;
          items.push(new Map());
        }
      },
      ontext(text) {
        if (depth > itemDepth) child.text += text;
      },
      onclosetag(name) {
        // Atom's XHTML stands in the feed unescaped.
        const contents = (): string =>
          child.hasElements ? xml.slice(child.start, parser.startIndex) : child.text;
        if (depth === itemDepth + 1) items[items.length - 1].set(name, contents());
        if (depth-- === itemDepth) itemDepth = Infinity;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);
  return items;
}
