import { breaksOff, endsSentence, hasAtMostWords, isListItem, startsInLowerCase, tidy } from "./shape.js";

const INLINE_NOTES = [
  /\((?:(?:begin|end) ?(?:ital|bold|optional)|story can end here|optional (?:add|trim)|bbox)[^()]{0,60}\)/gi,
  // A heading in capitals, run into its paragraph.
  /^[A-Z][^a-z_]{20,100} (?:_|--) (?=[A-Z`"])/,
  // Changes of typeface.
  /\.MD[A-Z]{2}\/|(?=[B/])(?<![\w/])(?:B )?(?:\/[BI])+(?=[A-Za-z ])|@(?<=[a-z],?@)(?=[ ,])/g,
  /(?<=[.!?]['"]{0,2}) (?:(?:[A-Z][a-z]+ ){2,3}can be reached (?:at|by) |By [A-Z]{2,20} [A-Z]{2}|c\. ?\d{4} [A-Z]).{0,120}$/,
  /\b(?:BEGIN|END) OPTIONAL TRIM\b ?/g,
  /^Cox News Service (?:[A-Z]{2,20}[ ,]+){0,4}/,
  / ?\((?:Visit|Contact|E-?mail) [^()]{0,120}(?:www|@|\(at\))[^()]{0,80}\)/g,
];
/** A paragraph with none of these has none of the notes above. */
const INLINE_CUE = /[(/@_]|--|can be reached|By [A-Z]{2}|c\. ?\d{4}|OPTIONAL TRIM|^Cox /;
/** What follows a paragraph's last full stop: initials, "(MORE)", a slug, a pick-up line or a run-in heading. */
const SIGN_OFF =
  /(?<=(?:[a-z]{3}|\d)[.!?]['"]{0,3}|[.!?]''|[.!?]") (?:\([^()]{1,40}\)(?: nn)?|[^.!?"]{0,50}[^.!?":;,])$/;
const TAIL = 80;

/** Only wire copy opens a quotation with two backticks and closes it with two apostrophes. */
export function looksLikeWire(paragraphs: readonly string[]): boolean {
  return paragraphs.some((paragraph) => paragraph.includes("''") && /(?:^| )``\w/.test(tidy(paragraph)));
}

export function withoutInlineNotes(paragraph: string): string {
  const notes = INLINE_CUE.test(paragraph) ? INLINE_NOTES : [];
  const text = notes
    .reduce((rest, note) => rest.replace(note, ""), paragraph)
    .replace(/ {2,}/g, " ")
    .trim();
  return endsSentence(text) ? text : text.slice(0, -TAIL) + text.slice(-TAIL).replace(SIGN_OFF, "");
}

/** A wire sometimes starts a new paragraph in the middle of a sentence. */
export function rejoined(paragraphs: readonly string[]): string[] {
  const groups: string[][] = [];
  for (const [at, paragraph] of paragraphs.entries()) {
    const last = paragraphs[at - 1] ?? "";
    const isOpen =
      /[a-z]{2},?$/.test(last.slice(-3)) &&
      !hasAtMostWords(last, 8) &&
      !last.includes("@") &&
      !isListItem(paragraph);
    if (isOpen && (startsInLowerCase(paragraph) || breaksOff(last)))
      groups[groups.length - 1].push(paragraph);
    else groups.push([paragraph]);
  }
  return groups.map((group) => group.join(" "));
}

/** Turns the teleprinter's stand-ins into quotation marks and dashes. */
export function withOrdinaryMarks(text: string): string {
  if (!/[{`_]|--|''|' "/.test(text)) return text;
  const quoted = text
    .replace(/ ?\{[mn]dash\} ?/g, "—")
    .replaceAll("{hellip}", "...")
    .replace(/``(?:(?<=[.,!?]``)| ?)/g, '"')
    .replace(/'(?<=[.,!?]') (?=''|")/g, "'")
    .replaceAll("`", "'")
    .replace(/''(?!')/g, '"')
    .replaceAll(`''"`, `'"`);
  if (!quoted.includes("_") && !quoted.includes("--")) return quoted;
  return quoted.replace(/ (?:_|---?) ?|(?:_|---?) |(?<=\w)--(?=\w)|(?<=[a-z]{2})_(?=[a-z]{2,20}[ ,])/g, "—");
}
