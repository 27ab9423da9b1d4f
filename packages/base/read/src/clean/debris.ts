import { EDITORS_NOTE } from "./notes.js";
import { isPageLabel } from "./pages.js";
import { cued, endsSentence, hasAtMostWords, type Pattern } from "./shape.js";

const ROLE = "(?:staff )?(?:writer|reporter|correspondent|columnist|editor)";

/** A wire's notes are for editors alone, and take up a whole paragraph. */
const WIRE_INSTRUCTIONS: readonly Pattern[] = [
  EDITORS_NOTE,
  /^\(?(?:story can end here|(?:begin|end) optional|optional (?:add|trim|material)|pick up \d\w* graf)/i,
  /\bcontributed (?:reporting|to this (?:report|story|article))(?! \w+ing\b)[^.]*\.?\)?$/i,
  cued(/ writes /, /^\(?(?:\p{Lu}[\p{L}.'’-]* ){2,4}writes (?:for|about|on) /u),
  /^\(?(?:©|\(c\) ?\d{4}|c\. ?\d{4} [a-zÀ-ž]|story filed by |distributed by )/i,
];

const WIRE_NOTES: readonly RegExp[] = [
  /^\([^()]*(?:\([^()]*\)[^()]*)*\)?\.?(?: nn)?$/,
  /^\(NYT\d+\)|^UNDATED:|^ATTENTION ?-|^[A-Z]+(?:-[A-Z\d]+)+ [(_]|^[A-Z]{4,} \([A-Z][a-z][^()]*\) ?[_-] |\bMOVED\.?$|\(\d+ words\)/,
  /\(at\)|\w@\w|\b\d{3}-\d{3}-\d{4}\b|\be-?mail(?: address is|:)|\bcan be reached (?:at|by e-?mail)\b/i,
  /\b(?:New York Times (?:News Service|Syndicate|Special Features)|NYT News Service|CoxNet|New America News Service)\b/i,
  new RegExp(String.raw`^(?:[A-Z][\w.'-]* ){2,4}is (?:an?|the) (?:[\w-]+ ){0,3}${ROLE} (?:for|at|of|with)\b`),
  // Advisories on other stories, which they call by their slugs.
  /^(?:With|Originally budgeted as) [A-Z]{4}[A-Z\d-]*[.,]|^Cols? \d[\d-]*: |^BC-|\b[A-Z]{4,}, (?:moved|upcoming|is also moving)\b|\([Uu]ndated\)|, Cox News Service\)/,
  /\b(?:stor(?:y|ies) (?:will move|has moved|are moving)|plans to move the following|news budget for|purchasers of this article|optional material|to accompany this story|NYT ?(?:imes News|photo)|special wire service)\b/i,
  /^(?:The following|This) editorial appeared|said in an editorial (?:for|on) .*:$/,
];

const BYLINE = new RegExp(
  String.raw`^\*?(?:By|BY|Written by):? (?:(?:\p{Lu}[\p{L}.'’-]*|and|de|van|von|for|the|in|${ROLE})(?:,? |$)){2,12}(?:$|[|·•/—–-] )`,
  "u",
);
const LONGEST_NOTE = 500;
const LONGEST_BYLINE = 160;

export function isByline(paragraph: string): boolean {
  if (paragraph.length > LONGEST_BYLINE || !/^\*?(?:By|BY|Written by)/.test(paragraph)) return false;
  // "By March, Acme Corp — which…" is a sentence.
  const isSentence = endsSentence(paragraph) && / \p{Ll}+ \p{Ll}+ \p{Ll}+/u.test(paragraph);
  return BYLINE.test(paragraph) && !isSentence;
}

export function isDebris(paragraph: string, isWire = false): boolean {
  if (paragraph.length > LONGEST_NOTE) return false;
  if (!/\p{L}/u.test(paragraph) || isPageLabel(paragraph) || isByline(paragraph)) return true;
  return isWire && WIRE_INSTRUCTIONS.some((pattern) => pattern.test(paragraph));
}

/** An agency's prose is always punctuated, so what is not is a slug, a sign-off or a row of a table. */
export function isWireDebris(paragraph: string): boolean {
  if (!/\p{Ll}/u.test(paragraph) || isMostlyFigures(paragraph)) return true;
  if (!endsSentence(paragraph) && hasAtMostWords(paragraph, /[:;]$/.test(paragraph) ? 7 : 18)) return true;
  return paragraph.length <= 2 * LONGEST_NOTE && WIRE_NOTES.some((pattern) => pattern.test(paragraph));
}

export function isMostlyFigures(paragraph: string): boolean {
  if ((paragraph.match(/\d+/g)?.length ?? 0) < 4) return false;
  const words = paragraph.split(" ", 200);
  const figures = words.filter((word) => /^\W{0,2}\d/.test(word)).length;
  const lowerCase = words.filter((word) => /^[a-z]{2}/.test(word)).length;
  return figures >= 4 && figures > 1.5 * lowerCase;
}
