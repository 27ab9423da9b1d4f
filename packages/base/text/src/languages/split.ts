import type { RawToken } from "@mas/tree";
import { termsIn } from "./terms.js";

/** `Intl.Segmenter` slows with the square of a text's length, so it is given pieces. */
const PIECE = /[^\s。，、]{1,500}|\S/gu;
const STRETCH = /.{1,2000}$|.{1,2000}(?:[.!?]\s+|。)|.{1,2000}/gsu;
/** An initial, a short form with no vowel such as "Dr." or "bzw.", or a common one that has one. */
const ABBREVIATION =
  /(?<![\p{L}\p{M}\p{N}'’°])(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]|[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]{1,3}|[Pp]rof|[DS]ra|[Dd]ott|[Ss]ig|Mio|Mme|Gen|Av|[Aa]rt|Abs|ca|ул|им|тыс|млн)\.\s*$/u;
/** In Japanese and Chinese, who spoke may follow the full stop of a quotation. */
const ATTRIBUTION = /^(?:と|など|[^。，]{1,30}(?:[说說道]|表示)[。，])/;
/** These write "the third of May" as "3. Mai". */
const DOTTED_ORDINALS = /^(?:cs|da|de|et|fi|hr|hu|is|lv|nb|no|pl|sk|sl|sr|tr)$/;
/** These have no full stop, so a line is taken for a sentence. */
const UNSTOPPED = /^(?:th|lo)$/;

const segmenters = new Map<string, Intl.Segmenter>();

function segmentsOf(text: string, language: string, granularity: "word" | "sentence"): Intl.Segments {
  const key = `${language} ${granularity}`;
  if (!segmenters.has(key)) segmenters.set(key, new Intl.Segmenter(language, { granularity }));
  return (segmenters.get(key) as Intl.Segmenter).segment(text);
}

/** The words and marks of a text that starts at `offset` in its document. */
export function tokensIn(text: string, language: string, offset = 0): RawToken[] {
  const tokens: RawToken[] = [];
  for (const { 0: piece, index: at } of text.matchAll(PIECE)) {
    // Most pieces are one plain word, which needs no segmenter.
    const isPlain = /^[a-zà-öø-žа-я]+$/i.test(piece);
    const segments = isPlain ? [{ segment: piece, index: 0 }] : segmentsOf(piece, language, "word");
    for (const { segment, index } of segments)
      tokens.push({ text: segment, start: offset + at + index, end: offset + at + index + segment.length });
  }
  return tokens;
}

/** Whether a sentence goes on past a break that `Intl.Segmenter`, which knows no abbreviations, has made. */
function goesOn(before: string, after: string, language: string): boolean {
  const isQuoting = /「[^」]*$/.test(before) || (/[」”]$/.test(before) && ATTRIBUTION.test(after));
  if (isQuoting || /^\p{Ll}+\s/u.test(after) || /[\p{L}\p{N},]$/u.test(before)) return true;
  const isOrdinal = DOTTED_ORDINALS.test(language) && /(?:^|[\s(])\d{1,3}\.\s*$/.test(before);
  const [next] = /^\p{L}+(?=[\s,])/u.exec(after) ?? [];
  // A stop word has a capital only where it opens a sentence.
  const opens = next !== undefined && termsIn(language)(next) === "";
  return (isOrdinal || ABBREVIATION.test(before)) && !opens;
}

/** The tokens of each sentence of a paragraph. */
export function sentencesIn(paragraph: string, language: string, offset: number): RawToken[][] {
  const text = UNSTOPPED.test(language) ? paragraph : paragraph.replace(/[\r\n]/g, " ");
  const starts = [0];
  for (const { 0: stretch, index: at } of text.matchAll(STRETCH)) {
    for (const { index, segment } of segmentsOf(stretch, language, "sentence")) {
      const start = at + index;
      const before = text.slice(Math.max(starts[starts.length - 1], start - 200), start);
      if (!before || goesOn(before, segment, language)) continue;
      // The segmenter gives a Chinese opening mark to the sentence before, and a French closing one to the next.
      const opening = /[“‘「『（《【]*$/.exec(before)?.[0].length ?? 0;
      starts.push(start - opening + Number(/^»(?:\s|$)/.test(segment)));
    }
  }
  return starts
    .map((start, at) => tokensIn(text.slice(start, starts[at + 1]), language, offset + start))
    .filter((tokens) => tokens.length > 0);
}
