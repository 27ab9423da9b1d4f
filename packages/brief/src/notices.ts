import { isStopWord, isTimeWord } from "@mas/text";

const ARTICLE = "(?:this|our) (?:article|story|report|post|piece|item)";
/** "Correction:", "CORRECTED-", "(Corrects the toll", and not "Corrections officers". */
const LABEL =
  /^\W*(?:correct(?:ions?|ed)|clarifications?|retract(?:ion|ed)|withdrawn|for the record)\s*(?:[:.,()\]–—-]|$)|^[([]corrects /i;
/** An outlet's own words on what it got wrong. */
const ADMISSION = new RegExp(
  [
    `\\b(?:earlier|previous|original|initial) versions? of (?:${ARTICLE}|the (?:article|story))`,
    `\\b${ARTICLE}\\b.{0,60}\\b(?:amended|(?:in)?correct|clarif|retract|withdrawn|been removed|originally|wrongly|mis(?:stated|spel|taken|identif))`,
    "^\\W*we (?:have )?(?:wrongly|incorrectly|mistakenly|retract|withdraw|regret the error)",
  ].join("|"),
  "i",
);
const RETRACTION = /\bretract|\bwithdr[ae]w/i;
/** The words of a line that only says when or that an article was published. */
const PUBLISHING =
  /^(?:update[ds]?|published|posted|modified|edited|article|story|report|post|last|latest|first|additional|information|developments|throughout|noon|midnight|ago|local|time|[ap]m|gmt|utc)$/i;
const TIME_ZONE = /^[A-Z]{1,3}T$/;

/** Whether the sentence or title is an outlet's notice that it corrects or retracts its own report. */
export function noticeKindOf(text: string): "correction" | "retraction" | undefined {
  if (!LABEL.test(text) && !ADMISSION.test(text)) return undefined;
  return RETRACTION.test(text) ? "retraction" : "correction";
}

/** "This article was updated at noon.", "14:02 GMT". */
export function isTimeStamp(text: string): boolean {
  const words = text.match(/(?<![\p{L}\d])\p{L}{2,}/gu) ?? [];
  const isStampWord = (word: string): boolean =>
    isTimeWord(word) || PUBLISHING.test(word) || TIME_ZONE.test(word);
  return words.some(isStampWord) && words.every((word) => isStampWord(word) || isStopWord(word));
}
