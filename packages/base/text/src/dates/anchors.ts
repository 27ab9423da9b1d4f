import { type Sentence, subjectOf, subtrees, type Tree } from "@mas/tree";
import { isMonth, isTimeWord } from "../lexicon/calendar.js";
import { creditsSource } from "../lexicon/speech.js";
import { type Day, monthOf, yearOf } from "./calendar.js";
import { type Mention, namesDay, tagAt, wordAt, wordsIn } from "./mentions.js";

const UNITS = ["day", "week", "month", "year"];
/**
 * How far back another time must lie to cast doubt on each kind of mention, as a position in `UNITS`. A report of last
 * month still shares our "next year", but not our "next week".
 */
const LEAST_DISTANCE = { day: 1, weekday: 1, weekend: 1, week: 1, month: 2, namedMonth: 2, year: 3 };
/** A longer phrase that holds a time, such as "in a review of the 1998 flood", does not date its verb. */
const MAX_TIME_PHRASE = 6;
/** A clause that opens with one of these is not reported speech. */
const SIDE_CLAUSE = /^(?:after|before|as|when|wh.*)$/;

/** Whether the mention counts, or may count, from some other time than the day of writing. */
export function hasOtherAnchor(sentence: Sentence, mention: Mention, today: Day): boolean {
  if (isOffset(sentence, mention)) return true;
  const least = LEAST_DISTANCE[mention.reference.unit];
  const isOutside = (at: number): boolean => at < mention.start || at >= mention.end;
  return sentence.tokens.some(
    (_, at) => isOutside(at) && distanceOf(sentence, at, today) >= least && frames(sentence, at, mention),
  );
}

/** "A year ago on Monday", "on Monday two weeks ago", "a week on Friday". */
function isOffset(sentence: Sentence, { start, end, reference }: Mention): boolean {
  const isWeeksOn =
    reference.unit === "weekday" &&
    /^(?:a|two|three) weeks? on$/.test(wordsIn(sentence, start - 2, start + 1));
  const countsBack =
    wordAt(sentence, start - 1) === "ago" || (namesDay(reference) && wordAt(sentence, end + 2) === "ago");
  return isWeeksOn || countsBack;
}

/** How far back the time that this word names lies, as a position in `UNITS`. It is -1 for any other word. */
function distanceOf(sentence: Sentence, at: number, today: Day): number {
  const word = wordAt(sentence, at);
  if (/^(?:1[5-9]|20)\d\ds?$/.test(word)) return Number.parseInt(word, 10) < yearOf(monthOf(today)) ? 3 : -1;
  if (tagAt(sentence, at) === "NNP" && isMonth(sentence.tokens[at].text)) return 2;
  const isPast = wordAt(sentence, at + 1) === "ago" || wordAt(sentence, at - 1) === "last";
  if (!isPast || !isTimeWord(word)) return -1;
  const unit = word.replace(/(?:end)?s?$/, "");
  return /^(?:decade|century)$/.test(unit) ? 3 : UNITS.indexOf(unit);
}

/** Whether the time at `at` dates a clause, and the mention lies in what that clause reports or opens onto. */
function frames(sentence: Sentence, at: number, mention: Mention): boolean {
  const holds = ({ start, end }: Tree, word: number): boolean => start <= word && word < end;
  const path = subtrees(sentence.tree).filter((node) => holds(node, at));
  const depth = path.findLastIndex(({ label }) => label === "S" || label === "SINV");
  const clause = path[depth];
  const phrase = path.slice(depth + 1).find(({ label }) => label !== "VP");
  if (!clause || !phrase || !holds(clause, mention.start)) return false;
  const subject = subjectOf(clause);
  const inner = subtrees(clause).filter((node) => node !== clause && holds(node, mention.start));
  const below = inner.find(({ label }) => label !== "VP");
  const isReported =
    below?.label === "S" || (below?.label === "SBAR" && !SIDE_CLAUSE.test(wordAt(sentence, below.start)));
  if (phrase === subject) {
    // "A 1998 report said", but not "Lund, elected in 1998, said".
    const isAside = wordsIn(sentence, subject.start, at).includes(",");
    return isReported && !isAside && creditsSource(wordAt(sentence, subject.end));
  }
  if (phrase.end - phrase.start > MAX_TIME_PHRASE) return false;
  // "Wrote that it had cracked and would fail": the parser may join what would happen to either verb.
  if (/\bwould\b/.test(wordsIn(sentence, phrase.end, mention.start))) return true;
  const opensClause = subject !== undefined && phrase.end <= subject.start;
  const setsScene = opensClause && /^(?:in|\S+ \S+ ago)\b/.test(wordsIn(sentence, phrase.start, phrase.end));
  return isReported || (setsScene && namesDay(mention.reference));
}
