import { headToken, type Sentence, subtrees } from "@mas/tree";
import { isWeekday } from "../lexicon/calendar.js";
import { isSpeechVerb } from "../lexicon/speech.js";
import { isPossessive, opensSentence } from "./exceptions.js";
import { type Mention, tagAt, wordAt, wordsIn } from "./mentions.js";

/** Where the mention lies from the day of writing. `timeless` is the plain present: "is shut on Sunday". */
export type Direction = "past" | "future" | "unknown" | "timeless";

const AUXILIARY = /^(?:am|is|are|was|were|be|been|being|has|have|had|do|does|did|['’](?:s|re|m|ve|d))$/;
const WILL = /^(?:will|shall|wo|['’]ll)$/;
const SAME_IN_PAST =
  /^(?:set|put|hit|cut|let|quit|shut|split|spread|beat|cost|hurt|read|cast|broadcast|bid|upset)$/;
/** In the present tense these speak of the future: "the trial begins Monday". */
const SCHEDULED =
  /^(?:begins?|starts?|(?:re)?opens|resumes?|expires?|ends?|due|scheduled|expected|planned|slated|set|leaving|arriving|meeting)$/;
/** Even in a past clause, what comes after these may be yet to happen. */
const LOOKS_AHEAD =
  /\b(?:for|ahead|advance|before|until|till|through|eve|upcoming|due|deadline|effective|starting|beginning|set|(?:re)?schedul\w+|plan(?:s|ned|ning)?|expect\w*|slated|postponed|delayed|adjourned|await\w*|invited|summoned)\b/;
/** What is put off "until Thursday" is still to come. */
const PUTS_OFF = /\b(?:postponed|adjourned|recessed|delayed|deferred|extended|put off|remanded|gave|given)\b/;
/** Events that nobody announces beforehand. */
const MISHAP =
  /^(?:accident|ambush|arrest|assault|attack|avalanche|blast|blaze|bombing|clash|collapse|collision|crash|death|derailment|disaster|earthquake|eruption|explosion|fire|flood|incident|killing|landslide|massacre|mudslide|murder|quake|raid|riot|shooting|slaying|spill|tornado|tragedy|tsunami|violence)(?:e?s)?$/;

export function directionOf(sentence: Sentence, mention: Omit<Mention, "reference">): Direction {
  const { start, end } = mention;
  const before = wordAt(sentence, start - 1);
  if (before === "since" || mention.modifier === "earlier") return "past";
  // The verb does not date the noun: "Monday's vote dominated the campaign".
  if (isPossessive(sentence, mention)) return ownsMishap(sentence, end) ? "past" : "unknown";

  // Parsers often put the day of "said Tuesday he has left" into what was said.
  if (isSpeechVerb(before) && tagAt(sentence, start - 1) === "VBD" && isWeekday(wordAt(sentence, start)))
    return "past";

  const governor = governingVerb(sentence, mention);
  const nearest = verbBefore(sentence, start);
  const direction = governor === undefined ? "timeless" : tenseOf(sentence, governor);
  if (direction === "timeless")
    return /^(?:until|till|through|by)$/.test(before) ? "future" : MISHAP.test(before) ? "past" : direction;
  // The parser may have hung the mention on the wrong verb, so the nearest one must agree.
  const isInSubject = governor === end;
  if (nearest >= 0 && !isInSubject && tenseOf(sentence, nearest) !== direction) return "unknown";
  if (direction === "future") return MISHAP.test(before) ? "unknown" : direction;
  if (opensSentence(sentence, start - 1)) return direction;
  const lead = wordsIn(sentence, nearest < 0 ? start - 4 : nearest, start);
  if (direction === "past" && /^(?:until|till)$/.test(before)) {
    const clause = wordsIn(sentence, nearest - 2, start);
    if (PUTS_OFF.test(clause)) return "future";
    if (/^(?:did|was|were) (?:not|n['’]t) /.test(clause) && !LOOKS_AHEAD.test(wordAt(sentence, nearest)))
      return "past";
  }
  const isDeadline = before === "to" || (before === "by" && /\b(?:to|must)\b/.test(lead));
  return isDeadline || LOOKS_AHEAD.test(lead) ? "unknown" : direction;
}

/** Whether the words after this position are as in "Monday's deadly attack". */
export function ownsMishap(sentence: Sentence, at: number): boolean {
  let noun = at + 1;
  while (/^(?:JJ|NN|VB[GN]$)/.test(tagAt(sentence, noun)) && /^(?:JJ|NN)/.test(tagAt(sentence, noun + 1)))
    noun++;
  return MISHAP.test(wordAt(sentence, noun));
}

function isVerb(sentence: Sentence, at: number): boolean {
  return /^(?:VB|MD)/.test(tagAt(sentence, at));
}

/** The position of the nearest verb before this one, or -1. */
function verbBefore(sentence: Sentence, position: number): number {
  return sentence.tokens.findLastIndex((_, at) => at < position && isVerb(sentence, at));
}

/** The last verb of the verb group that heads the smallest clause around the mention. */
export function governingVerb(
  sentence: Sentence,
  { start, end }: Omit<Mention, "reference">,
): number | undefined {
  const heads = subtrees(sentence.tree)
    .filter((node) => /^(?:VP|S|SINV)$/.test(node.label) && node.start <= start && end <= node.end)
    .map(headToken);
  return heads.findLast((at) => isVerb(sentence, at) || tagAt(sentence, at) === "TO");
}

/** The auxiliaries and the verb that stand together with the one at `at`, as positions. */
function verbGroup(sentence: Sentence, at: number): number[] {
  const isHelper = (position: number): boolean =>
    /^(?:MD|TO)$/.test(tagAt(sentence, position)) ||
    (isVerb(sentence, position) && AUXILIARY.test(wordAt(sentence, position)));
  const neighbour = (position: number, step: number): number =>
    tagAt(sentence, position + step) === "RB" ? neighbour(position + step, step) : position + step;
  let first = at;
  while (isHelper(neighbour(first, -1)) && tagAt(sentence, first) !== "TO") first = neighbour(first, -1);
  const group = [first];
  for (let last = first; isHelper(last) && isVerb(sentence, neighbour(last, 1)); group.push(last))
    last = neighbour(last, 1);
  return group;
}

function tenseOf(sentence: Sentence, at: number): Direction {
  const group = verbGroup(sentence, at);
  const [first, last] = [group[0], group[group.length - 1]];
  const [word, tag] = [wordAt(sentence, first), tagAt(sentence, first)];
  const earlier = verbBefore(sentence, first);
  if (WILL.test(word)) return "future";
  // After a singular subject, the present would be "hits".
  const mayBePresent = tag !== "VBD" || word === "set" || !/^NNP?$/.test(tagAt(sentence, first - 1));
  if (SAME_IN_PAST.test(word) && mayBePresent && wordAt(sentence, first + 1) !== "to") return "unknown";
  // The present perfect takes no date that is over: "has grown today", but not "has grown in March 2021".
  if (/^(?:has|have|['’]ve)$/.test(word) && tag !== "VB") return "timeless";
  const hasHave = group.some((position) => /^(?:has|have|had|['’]ve)$/.test(wordAt(sentence, position)));
  if (group.length > 1 && hasHave && /^VB[ND]$/.test(tagAt(sentence, last))) return "past";
  if (tag === "TO") {
    // "plans to meet" looks ahead, but "agreed to meet" may or may not have been overtaken.
    return earlier >= 0 && /^(?:future|timeless)$/.test(tenseOf(sentence, earlier)) ? "future" : "unknown";
  }
  if (tag === "MD") {
    // "would not comment" and "could not be reached" are past.
    if (/^(?:not|n['’]t)$/.test(wordAt(sentence, first + 1))) return "unknown";
    return word !== "would" || isSpeechVerb(wordAt(sentence, earlier)) ? "future" : "unknown";
  }
  if (tag === "VBD") return "past";
  if (SCHEDULED.test(wordAt(sentence, last)) || wordAt(sentence, last + 1) === "due") {
    return tag === "VBZ" || tag === "VBP" ? "future" : "unknown";
  }
  if (tag === "VBN") return "past";
  return tag === "VBZ" || tag === "VBP" ? "timeless" : "unknown";
}
