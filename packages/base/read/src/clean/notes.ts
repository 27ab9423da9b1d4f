/** Sentences about the article, and not part of it. What could be either is kept: an expert can pass it over. */

import { noticeKindOf } from "@mas/text";
import { cued, type Pattern } from "./shape.js";

const PIECE = "(?:story|article|post|piece|column|editorial|essay|content|interview)";
const NETWORK = "(?:twitter|x|facebook|instagram|youtube|threads|bluesky|linkedin)";
const ADDRESS = String.raw`\S{0,60}(?:@|\(at\))\S+`;

/** An ordinary sentence can open as a credit does, so these count only where nothing follows but names. */
const CREDIT_OPENING =
  /^\(?(?:(?:additional )?(?:reporting|writing|editing)|edited|compiled|distributed|story filed|photo(?:graph)?s?|images?|pictures?|video|illustration)(?: by| courtesy) |^\(?(?:\p{Lu}[\p{L}.'’-]* ){2,4}writes (?:(?:about|on) [^.]{1,40} )?for /iu;
const CREDIT_CUE = /^[^ ]+ (?:[^ ]+ )?(?:by|courtesy) |writes /i;
const CREDIT_WORD =
  /^(?:and|in|of|for|the|by|via|with|at|from|to|de[lnr]?|da|van|von|al|el|bin|additional|reporting|writing|editing|graphics?|staff|newsrooms?|bureaus?|bureaux|desk|com|s)$/;

/** What WordPress adds to each item of a feed. The title in it may have stops of its own. */
export const FEED_FOOTER: RegExp =
  /\bThe post \P{Ll}.{0,300} (?:appeared first|first appeared) on [^,]{1,60}$/u;

const NOTES: readonly Pattern[] = [
  // Credits.
  cued(
    / contributed /,
    /^.+ \p{Lu}.* contributed (?:reporting|(?:reporting )?to this (?:report|story|article))(?: (?:from|in) \p{Lu}.*)?\.?\)?$/u,
  ),
  cued(
    /reached|contacted/,
    /^.{0,60}\b(?:can|may) be (?:reached|contacted) (?:at|by|on|via) .{0,30}(?:@|\(at\)|\d{3}[-. ]\d{4})\S*$/,
  ),
  new RegExp(`^(?:contact|e-?mail|reach|write to)(?: \\S+){0,4}?(?: at|:) ${ADDRESS}(?: or .{0,60})?$`, "i"),
  // Rights and reprints.
  cued(
    /^\(?(?:©|\(c\)|c\.|copyright)/i,
    /^\(?(?:©|\(c\) ?\d{4}|c\. ?\d{4} \p{Lu}|copyright (?:©|\(c\)|\d{4}(?:-\d{4})?,? (?:by |the )?\p{Lu}))/iu,
  ),
  cued(/reserved|reproduced/i, /\ball rights reserved\.?\)?$|\bno part may be reproduced/i),
  /^this (?:material may not be published|document is subject to copyright)/i,
  new RegExp(
    String.raw`^\(?(?:(?:a|an earlier) version of )?this ${PIECE} (?:\w+ ){0,2}(?:(?:originally|first) (?:published|appeared|ran)|republished|reprinted|appear(?:s|ed) in print|contains? affiliate)\b`,
    "i",
  ),
  /^\(?(?:(?:originally published|first published) (?:at|by|on) (?=\S+\.\w|the )|(?:reprinted|republished|reproduced) (?:with|by) (?:kind )?permission)[^,]*$/i,
  /^(?:this copy is for your personal|to order (?:presentation-ready )?(?:copies|reprints)|order reprints|read the original (?:article|story))\b/i,
  cued(/The post /, FEED_FOOTER),
  // A site's own furniture.
  /^(?:we|this (?:web)?site|our (?:web)?site) uses? cookies(?: (?:to|on|and|for)\b|\.$)/i,
  /^(?:sign up|subscribe|join)\b.*\b(?:newsletters?|inbox|podcast|our \w+ forums?|(?:now|today|here)[.!]?$)|^click here\b/i,
  new RegExp(String.raw`^follow (?:\S+ ){1,6}(?:on|at) ${NETWORK}\b`, "i"),
];
export const CAPTION: RegExp = /^(?:Fig(?:ure|\.)|Table|Chart|FIGURE|TABLE) \d+(?:\.\d+)?[.:] /;
/** These mark a paragraph as a caption, a link or a label. */
const LABELS: readonly Pattern[] = [
  /^\(?(?:photo(?:graph)?s?|image|picture|illustration|caption|credit)(?: credit)?:/i,
  /^\(?(?:sources?|video):(?: \S+){1,10}$/i,
  CAPTION,
  /^(?:advert(?:isement)?|(?:story|article) continues below.{0,20}|share this (?:article|story).{0,30}|(?:image|photo|slide) \d+ of[ /]+\d+)\.?$/i,
  cued(
    /^[a-z ]{7,17}:/i,
    /^(?:read more|read also|also read|see also|related(?: stories| articles| coverage)?|on the (?:net|web)) ?:(?!.*\p{Ll}{3}\. \p{Lu})/iu,
  ),
  cued(/:\/\/|www\./i, /^(?:[^.:]{1,60}: )?<?(?:https?:\/\/|www\.)\S+$/i),
];
export const EDITORS_NOTE: RegExp =
  /^\(?(?:eds?\.?|editor['’]?s['’]? notes?|editors?|attention editors|attn|note to (?:editors|readers)) ?(?:[:—–_]|--|- ) ?/i;
/** After a note, a sentence that speaks of the article or to its reader carries the note on. */
const ABOUT_THE_NOTE = new RegExp(
  String.raw`\b(?:th(?:is|e following) (?:${PIECE}|report|series)|you|your|our|readers?|(?:views|opinions) expressed)\b|${ADDRESS}`,
  "i",
);
export const SENTENCE_END: RegExp =
  / (?<=(?:\p{Ll}{3}|\d|\b(?:us|it|LLC|AP))[.!?]["”’)]? )(?=["“(]?[\p{Lu}©])/u;
const LONGEST_LABEL = 500;
const LONGEST_NOTE = 400;

/** The paragraph without its notes. It is empty if it had nothing else. */
export function withoutNotes(paragraph: string): string {
  if (paragraph.length <= LONGEST_LABEL && LABELS.some((label) => label.test(paragraph))) return "";
  const label = EDITORS_NOTE.exec(paragraph)?.[0] ?? "";
  // A note that corrects the article changes what it says.
  if (label && noticeKindOf(paragraph)) return paragraph;
  const text = label.startsWith("(")
    ? paragraph.slice(label.length).replace(/\)(?= |$)/, "")
    : paragraph.slice(label.length);
  const sentences = text.split(SENTENCE_END);
  if (!label && !sentences.some(isNote)) return text;
  let followsNote = label !== "";
  let isQuoted = false;
  const story = sentences.filter((sentence) => {
    const carriesOn = followsNote && sentence.length <= LONGEST_NOTE && ABOUT_THE_NOTE.test(sentence);
    followsNote = !isQuoted && (carriesOn || isNote(sentence));
    isQuoted ||= !followsNote && /["“]|``/.test(sentence);
    return !followsNote;
  });
  return story.join(" ");
}

function isNote(sentence: string): boolean {
  if (sentence.length > LONGEST_NOTE) return false;
  const opening = CREDIT_CUE.test(sentence) ? CREDIT_OPENING.exec(sentence)?.[0] : undefined;
  if (opening === undefined) return NOTES.some((note) => note.test(sentence));
  const words = sentence.slice(opening.length).match(/(?<![\p{L}-])\p{Ll}+/gu) ?? [];
  return /^\([^()]*\)\.?$/.test(sentence) || words.every((word) => CREDIT_WORD.test(word));
}
