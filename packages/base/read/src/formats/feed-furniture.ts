import { tally } from "@mas/tree";
import { endsSentence, hasAtMostWords } from "../clean/shape.js";
import { type Paragraph, rewritten, textsOf } from "../paragraph.js";

/** "Points: 40", "Comments URL: https://…" and "12 comments". */
const FIELD = /^[^:.]{1,40}: (?:[\d.,]+k?|https?:\/\/\S+)$|^(?:[\d.,]+k? \p{L}+(?: by \S+)?[ ,|·•]*)+$/u;
const FEWEST_ITEMS = 3;

/**
 * Leaves out what the feed's program adds to its items: counts and links under a label, and the lines at an item's
 * end that most items have.
 */
export function withoutFurniture(items: readonly (readonly Paragraph[])[]): Paragraph[][] {
  // A line that is no sentence may be a template, with its figures, links and user names filled in.
  const keyOf = (text: string): string =>
    !endsSentence(text) && hasAtMostWords(text, 12) ? text.replace(/\S*[\d/@]\S*/g, "0") : text;
  const counts = tally(items.flatMap((paragraphs) => [...new Set(textsOf(paragraphs).map(keyOf))]));
  const recurs = (text: string): boolean =>
    (counts.get(keyOf(text)) ?? 0) >= Math.max(FEWEST_ITEMS, items.length / 2);
  return items.map((paragraphs) =>
    rewritten(paragraphs, (texts) => {
      const isOwn = (text: string, at: number): boolean =>
        !FIELD.test(text) && (!recurs(text) || (at === 0 && endsSentence(text)));
      const last = texts.findLastIndex(isOwn);
      return texts.map((text, at) => (at > last || FIELD.test(text) ? "" : text));
    }),
  );
}
