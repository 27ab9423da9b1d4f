import type { Sentence } from "@mas/tree";
import { isSpeechVerb } from "../lexicon/speech.js";
import { hasOtherAnchor } from "./anchors.js";
import { type Day, weekdayOf } from "./calendar.js";
import {
  FOLLOWS_IN_NAME,
  isBesideDate,
  isHabit,
  isInName,
  isPossessive,
  isSpoken,
  mustStay,
} from "./exceptions.js";
import { type Mention, namesDay, tagAt, wordAt, wordsIn } from "./mentions.js";
import { readings } from "./periods.js";
import { type Direction, directionOf, governingVerb, ownsMishap } from "./tense.js";

const MAY_STILL_HOLD =
  /\b(?:closed|shut|suspended|cancell?ed|halted|banned|held|grounded|expected|due|to|would|had until)\b/;

/** Whether the mention is as in "the Tuesday attack". */
export function modifiesNoun(sentence: Sentence, mention: Mention): boolean {
  const { start, end, reference } = mention;
  return (
    reference.unit === "weekday" &&
    end === start + 1 &&
    /^(?:the|a)$/.test(wordAt(sentence, start - 1)) &&
    tagAt(sentence, end) === "NN" &&
    !FOLLOWS_IN_NAME.test(wordAt(sentence, end)) &&
    !isInName(sentence, mention) &&
    !isHabit(sentence, mention)
  );
}

/** Whether the mention counts from the day of writing, and stands by itself. */
export function isResolvable(sentence: Sentence, mention: Mention, all: readonly Mention[]): boolean {
  if (!modifiesNoun(sentence, mention)) return !mustStay(sentence, mention, all);
  return !isSpoken(sentence, mention.start) && !isBesideDate(sentence, mention);
}

/** The one day that the mention means, if there is no doubt of it. */
export function dayOfMention(sentence: Sentence, mention: Mention, today: Day): Day | undefined {
  const { reference, end } = mention;
  if (!namesDay(reference) || hasOtherAnchor(sentence, mention, today)) return undefined;
  const isAttribute = modifiesNoun(sentence, mention);
  const ofNoun: Direction = ownsMishap(sentence, end - 1) ? "past" : "unknown";
  const direction = isAttribute ? ofNoun : directionOf(sentence, mention);
  if (reference.unit === "day") {
    // "Today" may be "nowadays", and "tomorrow's leaders" is a figure of speech. "Tonight" is neither.
    const isLiteral =
      !/^(?:today|tomorrow)$/.test(wordAt(sentence, end - 1)) || mention.modifier !== undefined;
    if (isLiteral) return today + reference.step;
    if (isPossessive(sentence, mention) && direction !== "past") return undefined;
  }
  if (reference.unit === "weekday" && reference.step === 0)
    return dayOfWeekday(sentence, mention, reference.index, direction, today);
  const days = readings(reference, direction, today);
  return days.length === 1 ? days[0] : undefined;
}

/**
 * A weekday is the nearest on the side that the tense gives. Near the day of writing the tense matters less, since
 * nobody names a day six days off without "last" or "next", and a story's date may be a day out in its time zone.
 */
function dayOfWeekday(
  sentence: Sentence,
  mention: Mention,
  weekday: number,
  direction: Direction,
  today: Day,
): Day | undefined {
  const ahead = (weekday - weekdayOf(today) + 7) % 7;
  const before = wordAt(sentence, mention.start - 1);
  if (/^(?:until|till)$/.test(before) && ahead > 1) {
    const end = endOfStretch(sentence, mention, direction, ahead);
    return end === undefined ? undefined : today + end;
  }
  if (ahead === 0) return today;
  if (ahead === 6) return direction === "past" || direction === "unknown" ? today - 1 : undefined;
  if (ahead === 1) {
    const isSpeech = isSpeechVerb(wordAt(sentence, governingVerb(sentence, mention) ?? -1));
    return direction !== "past" || (isSpeech && !isPossessive(sentence, mention)) ? today + 1 : undefined;
  }
  // A lead would not report a five-day-old event as new. More likely the page was updated after its stated date.
  const isLeadsEvent = sentence.index === 0 && !isPossessive(sentence, mention) && before !== "since";
  if (ahead === 2 && direction === "past" && isLeadsEvent) return undefined;
  return direction === "past" ? today + ahead - 7 : direction === "future" ? today + ahead : undefined;
}

/**
 * How many days off the end of "until Friday" is. In the past tense, a closure or an order may still be running, and
 * anything else is over. Either way the day must be the nearer of the two that have that name.
 */
function endOfStretch(
  sentence: Sentence,
  { start }: Mention,
  direction: Direction,
  ahead: number,
): number | undefined {
  // "Was delayed until Tuesday", said on a Wednesday, may mean yesterday.
  const isNarrated =
    /^VB[DN]$/.test(tagAt(sentence, start - 2)) && !/\bwill\b/.test(wordsIn(sentence, 0, start));
  if (direction === "future") return ahead === 6 && isNarrated ? undefined : ahead;
  if (direction === "past") return ahead - 7;
  const isNearer = ahead <= 3;
  if (MAY_STILL_HOLD.test(wordsIn(sentence, start - 8, start))) return isNearer ? ahead : undefined;
  return isNearer ? undefined : ahead - 7;
}
