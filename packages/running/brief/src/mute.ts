import type { Document } from "@mas/tree";

const OPENING_CHARACTERS = 400;
/** Past its opening, an article that names something less often than this only mentions it. */
const MENTIONS = 3;
/** Scripts without letter case, such as Chinese, may have no spaces between words. */
const WORD_PART = "[\\p{Lu}\\p{Ll}\\p{N}]";

/** Tells whether a document is about one of the phrases. They match whole words, whatever the case and accents. */
export function muteTest(phrases: readonly string[]): (document: Document) => boolean {
  if (phrases.length === 0) return () => false;
  const escaped = phrases.map((phrase) => folded(phrase.trim()).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`(?<!${WORD_PART})(?:${escaped.join("|")})(?:e?s)?(?!${WORD_PART})`, "gu");
  return ({ title = "", text }) => {
    const places = [...folded(`${title} ${text}`).matchAll(pattern)];
    return places.length >= MENTIONS || places[0]?.index < title.length + OPENING_CHARACTERS;
  };
}

function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .replace(/[\s-]+/g, " ");
}
