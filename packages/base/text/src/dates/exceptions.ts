import { isWordlike, pairMarks, type Sentence, subtrees } from "@mas/tree";
import { MONTH_PATTERN } from "../lexicon/calendar.js";
import { pronounKind } from "../lexicon/pronouns.js";
import { isSpeechVerb } from "../lexicon/speech.js";
import { type Mention, namesDay, tagAt, textAt, textIn, wordAt, wordsIn } from "./mentions.js";

const OPENS_NAME =
  /^(?:good|black|bloody|super|ash|palm|easter|holy|maundy|shrove|whit|cyber|fat|giving|remembrance|mothering|bowl|sheffield|ruby|news)$/;
const PAPER_ON_SUNDAY = /^(?:mail|independent|scotland|wales|herald) on sunday$/;
const NEWSPAPER = /^(?:Times|Telegraph|Mirror|Express|Independent|Herald|Post|Mail|Star|Tribune)$/;
export const FOLLOWS_IN_NAME =
  /^(?:night|morning|evening|schools?|prayers?|sermons?|mass|services?|papers?|newspapers?|editions?|trading|mornings|afternoons|evenings|nights)$/;
const HABIT =
  /\b(?:that week(?:end)?|usually|always|often|normally|typically|regularly|traditionally|(?:every|each) (?:other )?week)\b/;
const MONTH = `${MONTH_PATTERN}(?!\\w)`;
const DATE_FOLLOWS = new RegExp(
  `^(?:[,(—–] )?(?:${MONTH}|(?:the )?\\d\\d?(?:st|nd|rd|th)\\b|\\d\\d? ${MONTH}|\\d+[-/]\\d)`,
);
const DATE_PRECEDES = new RegExp(`(?:${MONTH} \\d\\d?(?:st|nd|rd|th)?|\\d ${MONTH})(?: ,)?$`);
const OTHER_PERIOD_FOLLOWS = new RegExp(
  `^(?:(?:in|of) (?:${MONTH}|\\d{4}|(?:that|the|each|every) week)|that week|week\\b|before\\b(?! \\w))`,
);
const DETERMINES = /^(?:every|each|one|that|following|previous|preceding|past|coming|same|other|mid)$/;
const JOINER = /^(?:|,|[-–/(]|(?:, )?(?:and|or)|to|through|thru|until|till|into|of|and into)$/;

/** Whether the mention is no date, or one that a month's name cannot stand in for. */
export function mustStay(sentence: Sentence, mention: Mention, all: readonly Mention[]): boolean {
  return (
    isSpoken(sentence, mention.start) ||
    isNoDate(sentence, mention) ||
    isInCompound(sentence, mention) ||
    isBesideDate(sentence, mention) ||
    all.some((other) => other !== mention && areJoined(sentence, mention, other))
  );
}

/** Whether the token is, or may be, among a speaker's own words. */
export function isSpoken(sentence: Sentence, at: number): boolean {
  return isQuoted(sentence, at) || isFirstPerson(sentence);
}

/** Whether the mention is a name or a habit, or counts from something other than the day of writing. */
export function isNoDate(sentence: Sentence, mention: Mention): boolean {
  return isInName(sentence, mention) || isDetermined(sentence, mention) || isHabit(sentence, mention);
}

export function isHabit(sentence: Sentence, { reference }: Mention): boolean {
  return reference.unit === "weekday" && HABIT.test(wordsIn(sentence, 0, sentence.tokens.length));
}

export function opensSentence({ tokens }: Sentence, at: number): boolean {
  return tokens.findIndex(({ text }) => isWordlike(text)) === at;
}

export function isPossessive(sentence: Sentence, { end }: Pick<Mention, "end">): boolean {
  return /^['’]s$/.test(wordAt(sentence, end));
}

/** A speaker's words are not ours to change, and may date from another day. Brackets hold glosses. */
function isQuoted({ tokens }: Sentence, at: number): boolean {
  return pairMarks(tokens).some(({ open = -1, close = tokens.length }) => open < at && at < close);
}

/** The middle sentence of a long quotation has no marks of its own. */
function isFirstPerson(sentence: Sentence): boolean {
  return sentence.tokens.some(({ text }, at) => pronounKind(text) === "speaker" && !isQuoted(sentence, at));
}

/** "Good Friday", "USA Today", "the Mail on Sunday". */
export function isInName(sentence: Sentence, { start, end, reference }: Mention): boolean {
  const isCapital = (at: number): boolean => /^\p{Lu}/u.test(textAt(sentence, at));
  const isWeekday = /day$/.test(wordAt(sentence, start)) && reference.unit === "weekday";
  if (!isWeekday) {
    if (isCapital(start) && !opensSentence(sentence, start)) return true;
    return isCapital(start - 1) && PAPER_ON_SUNDAY.test(wordsIn(sentence, start - 1, end));
  }
  if (NEWSPAPER.test(textAt(sentence, end))) return true;
  if (!isCapital(start - 1) || !/^(?:NN|JJ|VBG)/.test(tagAt(sentence, start - 1))) return false;
  // Only the parse can tell a name from "arrived in Oslo Monday". In a lead, which nearly always has a date, prefer
  // the date.
  const isLeadsDay =
    sentence.index === 0 &&
    tagAt(sentence, start - 1).startsWith("NNP") &&
    /^(?:[,.]|VB|TO)/.test(tagAt(sentence, end));
  if (OPENS_NAME.test(wordAt(sentence, start - 1))) return true;
  return !isLeadsDay && !hasBoundary(sentence, start, "start");
}

/** "Sunday Times", "Friday prayers", "Monday-morning", but not "said Monday police had…". */
function isInCompound(sentence: Sentence, mention: Mention): boolean {
  const { start, end, reference } = mention;
  if (/^[-–/]$/.test(wordAt(sentence, end)) && sentence.tokens[end].start === sentence.tokens[end - 1].end)
    return true;
  if (reference.unit !== "weekday") return false;
  if (FOLLOWS_IN_NAME.test(wordAt(sentence, end))) return true;
  const isDirection = /(?:north|south|east|west) of$/.test(wordsIn(sentence, end, end + 2));
  if (isDirection || !tagAt(sentence, end).startsWith("NN")) return false;
  const isFronted = opensSentence(sentence, start) && wordAt(sentence, start) === "on";
  if (isFronted || isSpeechVerb(wordAt(sentence, start - 1))) return false;
  return tagAt(sentence, end).startsWith("NNP") || !hasBoundary(sentence, end, "end");
}

/** Whether a phrase starts, or ends, between the token before `at` and the token at it. */
function hasBoundary({ tree }: Sentence, at: number, side: "start" | "end"): boolean {
  return subtrees(tree).some((node) => node.children.length > 0 && node[side] === at);
}

/** "every Friday", "the following Monday", "his last year", "a Tuesday hearing". */
function isDetermined(sentence: Sentence, { start }: Mention): boolean {
  if (wordAt(sentence, start) === "on") return false;
  if (DETERMINES.test(wordAt(sentence, start - 1))) return true;
  let at = start - 1;
  while (isAmongAdjectives(sentence, at)) at--;
  return /^(?:DT|PDT|PRP\$|POS|WP\$)$/.test(tagAt(sentence, at));
}

/** Whether the token is any of those in "very long and cold". */
function isAmongAdjectives(sentence: Sentence, at: number): boolean {
  const [word, next] = [wordAt(sentence, at), wordAt(sentence, at + 1)];
  if (/^(?:JJ|VBN)/.test(tagAt(sentence, at)) || word === "very") return true;
  return /^(?:,|and)$/.test(word) && tagAt(sentence, at + 1) === "JJ" && !/^(?:last|next)$/.test(next);
}

/** "Monday, March 15", "April 5 this year", "last March 3". */
export function isBesideDate(sentence: Sentence, { start, end, reference }: Mention): boolean {
  const [before, after] = [textIn(sentence, start - 3, start), textIn(sentence, end, end + 3)];
  if (DATE_PRECEDES.test(before) || OTHER_PERIOD_FOLLOWS.test(after)) return true;
  return namesDay(reference) && DATE_FOLLOWS.test(after);
}

/** Ranges, lists and refinements: "Monday to Friday", "Monday and Tuesday", "Monday of last week". */
function areJoined(sentence: Sentence, one: Mention, other: Mention): boolean {
  const [first, second] = one.start < other.start ? [one, other] : [other, one];
  return JOINER.test(wordsIn(sentence, first.end, second.start));
}
