import { endsSentence } from "./shape.js";

const INLINE_NOTES = [
  /\((?:(?:begin|end) (?:ital|bold|optional)|story can end here|optional (?:add|trim)|bbox)[^()]{0,60}\) ?/gi,
  /\b(?:BEGIN|END) OPTIONAL TRIM\b ?/g,
  /^Cox News Service (?:[A-Z]{2,20}[ ,]+){0,4}/,
  / ?\((?:Visit|Contact|E-?mail) [^()]{0,120}(?:www|@|\(at\))[^()]{0,80}\)/g,
];
/** What follows a paragraph's last full stop: initials, "(MORE)", a slug, a pick-up line or a run-in heading. */
const SIGN_OFF =
  /(?<=(?:[a-z]{3}|\d)[.!?]['"]{0,3}|[.!?]''|[.!?]") (?:\([^()]{1,40}\)(?: nn)?|[^.!?"]{0,50}[^.!?":;,])$/;
const TAIL = 80;

/** Only wire copy opens a quotation with two backticks and closes it with two apostrophes. */
export function looksLikeWire(paragraphs: readonly string[]): boolean {
  return paragraphs.some((paragraph) => /(?:^| )``\w/.test(paragraph) && paragraph.includes("''"));
}

export function withoutInlineNotes(paragraph: string): string {
  const text = INLINE_NOTES.reduce((rest, note) => rest.replace(note, ""), paragraph).trim();
  return endsSentence(text) ? text : text.slice(0, -TAIL) + text.slice(-TAIL).replace(SIGN_OFF, "");
}

/** Turns the teleprinter's stand-ins into quotation marks and dashes. */
export function withOrdinaryMarks(text: string): string {
  return text
    .replace(/`` ?/g, '"')
    .replace(/(?<=[.,!?]') (?=''|")/g, "")
    .replace(/''(?!')/g, '"')
    .replaceAll("`", "'")
    .replace(/ (?:_|---?) ?|(?:_|---?) |(?<=\w)--(?=\w)|(?<=[a-z]{2})_(?=[a-z]{2,20}[ ,])/g, "—");
}
