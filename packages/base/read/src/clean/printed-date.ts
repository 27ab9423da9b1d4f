import { isByline, isDebris } from "./debris.js";
import { withoutNotes } from "./notes.js";
import { endsSentence } from "./shape.js";

const DATE_LINE =
  /^(?:(?:date|(?:first )?published|posted)(?: on)?:? )?(?:[a-z]{3,6}day,? )?(?:\d{4}-\d\d-\d\d|[a-z]{3,9}\.? \d\w{0,3},? \d{4}|\d\w{0,3} [a-z]{3,9},? \d{4})(?:[ ,|·]+(?:at )?\d\d?:\d\d.{0,16})?$/i;

/** The date in a byline, or on a line of its own, above the article's first sentence. */
export function printedDate(paragraphs: readonly string[]): string | undefined {
  for (const paragraph of paragraphs.slice(0, 6)) {
    const part = isByline(paragraph) ? paragraph.split(/ [|·•/—–-] /).at(-1) : paragraph;
    if (part && DATE_LINE.test(part)) return part.replace(/^\D*(?=\d{4}-)/, "");
    if (endsSentence(paragraph) && !isDebris(paragraph) && withoutNotes(paragraph) !== "") break;
  }
  return undefined;
}
