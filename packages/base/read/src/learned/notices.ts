import { isStopWord, stem } from "@mas/text";
import { countWords } from "@mas/tree";
import file from "../../models/notices.json" with { type: "json" };
import { SENTENCE_END } from "../clean/notes.js";
import { type Paragraph, rewritten } from "../paragraph.js";
import { logOdds, sentenceFeatures } from "./features.js";

/** In words. A longer text of the kind, such as a privacy policy, is what the user wants to read. */
const LONGEST_NOTICE = 300;
/** Log odds. To lose a part of the article is worse than to keep a notice, so even odds are not enough. */
const [SURELY_NOT, LIKELY, SURELY] = [-3.5, 2.5, 5];

/**
 * Leaves out what a site says to its visitor under the article or in its place: consent, offers, appeals, errors and
 * legal footers.
 */
export function withoutNotices(paragraphs: readonly Paragraph[], title: string): Paragraph[] {
  return rewritten(paragraphs, (texts) => {
    const start = noticeStart(texts, stemsOf(title));
    return texts.map((text, at) => (at < start ? text : ""));
  });
}

/** Where the run of last paragraphs starts whose sentences, taken together, are likeliest to be a notice. */
function noticeStart(texts: readonly string[], title: ReadonlySet<string>): number {
  let [start, best, sum, words] = [texts.length, LIKELY, 0, 0];
  for (let at = texts.length - 1; at >= 0; at--) {
    const sentences = texts[at].split(SENTENCE_END, 20);
    const odds = logOdds(file.model, sentences.flatMap(sentenceFeatures));
    const isOnTitle = [...stemsOf(texts[at])].filter((word) => title.has(word)).length >= 2;
    if (odds < (isOnTitle ? SURELY : SURELY_NOT)) return start;
    sum += odds;
    words += countWords(texts[at]);
    if (words > LONGEST_NOTICE) return sum > best ? texts.length : start;
    if (sum > best) [start, best] = [at, sum];
  }
  // If the page as a whole is surely a notice, its doubtful first paragraphs are dropped too.
  return sum > SURELY ? 0 : start;
}

function stemsOf(text: string): Set<string> {
  const opening = text.slice(0, 1000).toLowerCase();
  const words = opening.match(/\p{L}{3,}/gu) ?? [];
  return new Set(words.filter((word) => !isStopWord(word)).map((word) => stem(word)));
}
