import { countWords, UNSPACED } from "@mas/tree";

/** What a line of text looks like. Most tests read only one end of it, so long lines cost no more. */

const LIST_MARK = /^(?:[-–—*+_]{1,3}\s|--|[•◦▪‣·●■○]|\(?\d{1,2}[.)]\s)\s*/;
export const OPENS_SENTENCE: RegExp =
  /^["“]?(?:The|An?|It|This|These|There|In|On|At|After|When|If|But|We|They|He|She|By) /;

export function endsSentence(text: string): boolean {
  return /[.!?…。！？؟۔।]['"`’”“»«)\]」』）\s]*(?:\[\d+\])*$/.test(text.slice(-12));
}

export function startsInLowerCase(text: string): boolean {
  return /^\p{Ll}+(?!\p{L})/u.test(text.slice(0, 40));
}

/** True when the text stops at a point where no heading or sentence can. */
export function breaksOff(text: string): boolean {
  return /(?:[,;&–—-]|\b(?:an?|the|of|to|for|with|from|by|at|in|and|or|but|that|as|is|are|was|were|has|have|said))$/.test(
    text.slice(-8),
  );
}

export function isListItem(text: string): boolean {
  return LIST_MARK.test(text);
}

export function withoutListMark(text: string): string {
  return text.replace(LIST_MARK, "");
}

export function hasAtMostWords(text: string, limit: number): boolean {
  // Without spaces, a word has about two characters.
  if (text.length > 2 * limit && UNSPACED.test(text.slice(0, 4)) && UNSPACED.test(text.slice(-4)))
    return false;
  return text.split(" ", limit + 1).length <= limit;
}

/** True if nearly all of it is words and figures, with the punctuation of prose and not that of code. */
export function isPlainWords(text: string): boolean {
  const tokens = text.split(/\s+/, 200);
  const plain = tokens.filter((token) =>
    /^["'“‘([$£€]*[\p{L}\d][\p{L}\d'’.,–—%/-]*["'”’)\].,;:!?]*$/u.test(token),
  );
  return plain.length >= tokens.length * 0.85 && !/^(?:[#$>%]|\/[/*])/.test(text);
}

/** Whether more than this many words run on without a sentence's end or a paragraph's. */
export function runsOnFor(text: string, words: number): boolean {
  let start = 0;
  for (const { index, 0: end } of text.matchAll(/[.!?…]\S{0,3}\s|[。！？؟۔।]|\n\n|$/g)) {
    if (index - start > 2 * words && countWords(text.slice(start, index)) > words) return true;
    start = index + end.length;
  }
  return false;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const INVISIBLE = /[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: text saved from a terminal has them
const COLOUR_CODE = /\x1b\[[\d;]{0,40}[mK]/g;

/** One line with single spaces, composed accents, and neither ligatures nor invisible characters. */
export function tidy(text: string): string {
  return text
    .replace(COLOUR_CODE, "")
    .replace(INVISIBLE, "")
    .replace(/[\s\x85]{2,}|[^\S ]|\x85/g, " ")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize()
    .trim();
}
