import { countWords, UNSPACED } from "@mas/tree";

/** What a line of text looks like. Most tests read only one end of it, so long lines cost no more. */

const LIST_MARK = /^(?:[-–—*+_]{1,3}\s|--|[•◦▪‣·●■○]|\(?\d{1,2}[.)]\s)\s*/;
export const OPENS_SENTENCE: RegExp =
  /^["“]?(?:The|An?|It|This|These|There|In|On|At|After|When|If|But|We|They|He|She|By) /;

export type Pattern = Pick<RegExp, "test">;

/** Tries a slow `pattern` only on text that has the `cue`, which must be a part of its every match. */
export function cued(cue: RegExp, pattern: RegExp): Pattern {
  return { test: (text) => cue.test(text) && pattern.test(text) };
}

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
  for (let spaces = 0, at = -1; spaces < limit; spaces++) {
    at = text.indexOf(" ", at + 1);
    if (at < 0) return true;
  }
  return false;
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
  // A word takes two characters at least, so only a long stretch needs a count.
  const isLong = (stretch: string): boolean => stretch.length > 2 * words;
  return text
    .split("\n\n")
    .filter(isLong)
    .flatMap((paragraph) => paragraph.split(/[.!?…]\S{0,3}(?:\s|$)|[。！？؟۔।]/))
    .some((stretch) => isLong(stretch) && countWords(stretch) > words);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const INVISIBLE = /[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: text saved from a terminal has them
const COLOUR_CODE = /\x1b\[[\d;]{0,40}[mK]/g;
/** Most paragraphs are plain Latin text with single spaces, and need none of the steps below. */
const UNTIDY = /[^ -~¡-¬®-ž‘’“”–—…]| {2}/;

/** One line with single spaces, composed accents, and neither ligatures nor invisible characters. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text.trim();
  return text
    .replace(COLOUR_CODE, "")
    .replace(INVISIBLE, "")
    .replace(/[\s\x85]{2,}|[^\S ]|\x85/g, " ")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize()
    .trim();
}
