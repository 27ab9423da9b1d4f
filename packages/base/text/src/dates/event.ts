import { headToken, type Sentence, subtrees, type Tree } from "@mas/tree";
import { speechKind } from "../lexicon/speech.js";
import { type Day, isoDay, readDay } from "./calendar.js";
import { dayOfMention, isResolvable } from "./dated.js";
import { isPossessive } from "./exceptions.js";
import { findMentions, type Mention, tagAt, wordAt } from "./mentions.js";
import { governingVerb } from "./tense.js";
import { dayOfWritten, writtenDates } from "./written.js";

type Stretch = Pick<Mention, "start" | "end">;

/** After these, a date or a clause tells of something other than the event. */
const SETS_APART =
  /^(?:after|before|since|until|till|by|from|for|to|through|than|following|ahead|because|although|though|while|if|as|when)$/;

/**
 * The day of the sentence's main event, as YYYY-MM-DD, if the sentence gives it. In "Police said Tuesday that
 * the dam burst on Monday" that is the Monday. `date` is the day of publication.
 */
export function eventDay(sentence: Sentence, date: string | undefined): string | undefined {
  const today = readDay(date);
  const mentions = findMentions(sentence);
  const dates: (Stretch & { day: Day })[] = [];
  const consider = ({ start, end }: Stretch, day: Day | undefined): void => {
    if (day !== undefined && datesMainClause(sentence, { start, end })) dates.push({ start, end, day });
  };
  for (const each of mentions)
    if (today !== undefined && isResolvable(sentence, each, mentions))
      consider(each, dayOfMention(sentence, each, today));
  for (const each of writtenDates(sentence))
    if (each.day && (each.year || today !== undefined))
      consider(each, dayOfWritten(sentence, each, today ?? 0));
  dates.sort((a, b) => a.start - b.start);
  const datesSpeech = (stretch: Stretch): boolean => isSpeech(sentence, governingVerb(sentence, stretch));
  // What is announced today for next week is today's news.
  const found = dates.find((each) => !datesSpeech(each) && each.day <= (today ?? Infinity)) ?? dates[0];
  return found && isoDay(found.day);
}

function isSpeech(sentence: Sentence, verb: number | undefined): boolean {
  return verb !== undefined && /^(?:saying|claiming)$/.test(speechKind(wordAt(sentence, verb)) ?? "");
}

/** Whether the date belongs to the main clause, or to what that reports, and not to a noun or a side clause. */
function datesMainClause(sentence: Sentence, date: Stretch): boolean {
  const isInNounPhrase =
    isPossessive(sentence, date) || /^(?:DT|POS|PRP\$)$/.test(tagAt(sentence, date.start - 1));
  if (isInNounPhrase || SETS_APART.test(wordAt(sentence, date.start - 1))) return false;
  const path = subtrees(sentence.tree).filter(({ start, end }) => start <= date.start && date.end <= end);
  return path.every((node, depth) => {
    const parent: Tree | undefined = path[depth - 1];
    if (!parent || node.start === date.start) return true;
    const opener = wordAt(sentence, node.start);
    if (node.label === "SBAR") {
      const speaks = [parent, ...node.children].some((each) => isSpeech(sentence, headToken(each)));
      return speaks && !SETS_APART.test(opener) && parent.label !== "NP";
    }
    if (node.label === "VP") return parent.label !== "NP" && opener !== "to";
    return node.label !== "PP" || !/^(?:after|before|since|following)$/.test(opener);
  });
}
