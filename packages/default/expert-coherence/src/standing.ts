import { liesWithinQuotation, quotedTokens } from "@mas/text";
import { countWords, isWordlike, type RawSentence, type Sentence } from "@mas/tree";

/** The faults for which a sentence is banned. When too few sentences are left, the bans are lifted in this order. */
export const SEVERITY = { aside: 1, fragment: 2, quoteOrCaption: 3, notProse: 4, lacksContext: 5 };
/** A shorter line without a verb is a heading or a label, and not a sentence that was mistagged. */
const MIN_FRAGMENT_WORDS = 8;
/** How agencies name a story to editors: "DAM-BURST-COSTS, 600 words". */
const WIRE_SLUG = /^[A-Z]{3,}(?:-[A-Z]{2,})+(?:[,:]| [-—(])/;
/** Cells separated by dots or bars. */
const TABLE_ROW = /(?:\s(?:\.{3,}|…|\|)\s.*){2}/;
/** It tells of a picture that the reader will not see: "Ada Lund, left, greets…", "In this file photo…". */
const CAPTION =
  /\p{Lu}\p{L}+(?:, | \()(?:(?:far|top|front|rear|second(?: from)?) )?(?:left|right|cent(?:er|re)|pictured|above)[,)]|\b[Tt]his (?:[\w.,]+ ){0,5}(?:photo|image)\b/u;
/** It tells the reader whom to ring or where to look. */
const CONTACT = /\(?\b\d{3}\)?[ .-]\d{3}[.-]\d{4}\b|\w@\w|\b(?:https?:\/\/|www\.)/;

/** How badly the sentence would read alone, as a ban's severity. Undefined if it can stand. */
export function awkwardness(sentence: Sentence, all: readonly RawSentence[]): number | undefined {
  const { tokens, text } = sentence;
  const hasVerb = tokens.some(({ tag }) => /^(?:VB[DZP]|MD)$/.test(tag));
  const hasStop = /[.!?…][\s"”’')\]]*$/.test(text);
  const isScrap = (!hasVerb || !hasStop) && countWords(text) < MIN_FRAGMENT_WORDS;
  // A heading is the last thing to print.
  if (isScrap && !hasStop) return Infinity;
  if (isScrap || WIRE_SLUG.test(text) || TABLE_ROW.test(text)) return SEVERITY.notProse;
  if (hasNoSpeaker(sentence, all) || CAPTION.test(text)) return SEVERITY.quoteOrCaption;
  if (!hasVerb || !hasStop || /^\p{Ll}+\s/u.test(text)) return SEVERITY.fragment;
  const isBracketed = /^\([^)]*\)\W*$/.test(text);
  return isBracketed || CONTACT.test(text) || /\?\W*$/.test(text) ? SEVERITY.aside : undefined;
}

/** All of it is someone's speech, and it does not say whose. */
function hasNoSpeaker(sentence: Sentence, all: readonly RawSentence[]): boolean {
  const quoted = quotedTokens(sentence);
  if (liesWithinQuotation(sentence, all)) return true;
  return sentence.tokens.every(({ text }, at) => quoted[at] || !isWordlike(text));
}
