import { isStopWord, isTimeWord } from "@mas/text";

/** The words of a line that only says when or that an article was published. */
const PUBLISHING =
  /^(?:update[ds]?|published|posted|modified|edited|article|story|report|post|last|latest|first|additional|information|developments|throughout|noon|midnight|ago|local|time|[ap]m|gmt|utc)$/i;
const TIME_ZONE = /^[A-Z]{1,3}T$/;
/** "Download our app", "Follow us". */
const INVITATION = /^\p{Lu}\p{Ll}+ (?:(?:up|to|for) )*(?:our|us)\b/u;

/** Whether a sentence that was added to an article, or taken from it, is the site's and no part of the story. */
export function isAside(text: string): boolean {
  return isTimeStamp(text) || (INVITATION.test(text) && !isStopWord(text.split(" ")[0]));
}

/** "This article was updated at noon.", "14:02 GMT". */
function isTimeStamp(text: string): boolean {
  const words = text.match(/(?<![\p{L}\d])\p{L}{2,}/gu) ?? [];
  const isStampWord = (word: string): boolean =>
    isTimeWord(word) || PUBLISHING.test(word) || TIME_ZONE.test(word);
  return words.some(isStampWord) && words.every((word) => isStampWord(word) || isStopWord(word));
}
