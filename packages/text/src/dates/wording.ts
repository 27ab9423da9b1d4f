import type { Sentence, TokenEdit } from "@mas/tree";
import { MONTHS } from "./calendar.js";
import { isPossessive, opensSentence } from "./exceptions.js";
import { isShorterThanMonth, type Mention, namesDay, tagAt, wordAt, wordsIn } from "./mentions.js";
import type { Period } from "./periods.js";

/**
 * What the mention is in its sentence. An `adverbial` needs a preposition ("said Monday"), and an `object`
 * has one ("since Monday"). A `limit` is an object that a month would falsify ("after Monday").
 */
type Role = "adverbial" | "object" | "limit" | "possessive";

const CLOCK =
  /(?:\b[ap]\.m\.?|\d ?[ap]m\b|\d:\d\d|\b(?:gmt|utc|[ecmp][sd]t|noon|midday|midnight|dawn|dusk|o['’]clock|local time|all day|all night)\b)/;
const PARTICLE = /^(?:out|up|down|off|away|back|ahead|aside|apart|around|along)$/;
const CONJUNCTION = /^(?:although|though|while|because|if|when|whereas)$/;
/** Verbs that take a time as their object: "spent Monday in court". */
const TAKES_TIME =
  /^(?:spen[dt]\w*|(?:declar|proclaim|designat|nam|mak|describ|remember|includ|pick|dub|celebrat)(?:e|es|s|b?ed|ing)?|marks?|marked|made|chose|chosen)$/;
/** Verbs whose preposition takes a time: "postponed to Monday". After others it may be stranded: "agreed to Monday". */
const MOVES_TIME =
  /^(?:(?:re)?scheduled|set|planned|slated|postponed|delayed|moved|adjourned|extended|expected|compared|compares)$/;

/** The edit that puts the period in the mention's place, if the sentence stays grammatical and true. */
export function reword(
  sentence: Sentence,
  mention: Mention,
  period: Period,
  needsDay: boolean,
): TokenEdit | undefined {
  const role = roleOf(sentence, mention);
  if (!role) return undefined;
  const exact = needsDay || role === "limit" || isBesideClock(sentence, mention);
  const name = exact ? period.day : period.name;
  if (!name) return undefined;
  const text = phrase(role, mention, name, exact ? "on" : "in");
  return {
    start: mention.start,
    end: mention.end + (role === "possessive" ? 1 : 0),
    text: opensSentence(sentence, mention.start) ? text[0].toUpperCase() + text.slice(1) : text,
    reason: "date",
  };
}

function phrase(role: Role, { reference, modifier }: Mention, name: string, preposition: string): string {
  // "Late Monday" is not late in the month, but "late last year" is late in 2020.
  const kept = isShorterThanMonth(reference) ? undefined : modifier;
  if (kept === "earlier" || kept === "later") return `${kept} in ${name}`;
  const noun = kept ? `${kept} ${name}` : name;
  if (role === "possessive") return `the ${noun}`;
  return role === "adverbial" ? `${preposition} ${noun}` : noun;
}

/** "At 5 p.m. in March 2021" would be absurd. */
function isBesideClock(sentence: Sentence, { start, end, reference }: Mention): boolean {
  if (!namesDay(reference)) return false;
  const after = /^(?:at|around|about|local)$/.test(wordAt(sentence, end))
    ? wordsIn(sentence, end, end + 4)
    : "";
  return CLOCK.test(`${wordsIn(sentence, start - 3, start)} | ${after}`);
}

function roleOf(sentence: Sentence, mention: Mention): Role | undefined {
  const { start, end, reference, modifier } = mention;
  const before = wordAt(sentence, start - 1);
  // "Two hours earlier Monday", "too late Monday".
  if (modifier && /^(?:too|so|very|much|(?:minute|hour|day|week|month|year)s?)$/.test(before))
    return undefined;
  if (isPossessive(sentence, mention)) return ownsPlainNoun(sentence, mention) ? "possessive" : undefined;
  // The year would run into the number.
  if (/^\d/.test(wordAt(sentence, end))) return undefined;
  if (reference.unit === "year" && MONTHS.includes(sentence.tokens[start - 1]?.text)) return "object";
  const isPreposition =
    /^(?:IN|TO)$/.test(tagAt(sentence, start - 1)) && !PARTICLE.test(before) && !CONJUNCTION.test(before);
  const hasOn = wordAt(sentence, modifier ? start + 1 : start) === "on";
  if (hasOn && !(modifier && isPreposition))
    return /^(?:from|since|until|till|by)$/.test(before) ? "object" : "adverbial";
  if (isPreposition) return roleAfterPreposition(sentence, mention);
  return isArgument(sentence, mention) ? undefined : "adverbial";
}

function roleAfterPreposition(sentence: Sentence, { start, reference }: Mention): Role | undefined {
  const preposition = wordAt(sentence, start - 1);
  const isShort = isShorterThanMonth(reference);
  if (/\bas (?:of|(?:early|soon|late|recently) as)$/.test(wordsIn(sentence, start - 3, start)))
    return "object";
  if (/^(?:since|until|till|by)$/.test(preposition)) return "object";
  if (/^(?:before|after|through|throughout|during|beyond)$/.test(preposition))
    return isShort ? "limit" : "object";
  if (/^(?:than|as|unlike)$/.test(preposition)) return isShort ? undefined : "adverbial";
  if (!/^(?:for|to|from|of|in|into|with)$/.test(preposition)) return undefined;
  const movesTime = MOVES_TIME.test(wordAt(sentence, start - 2));
  if (tagAt(sentence, start - 2).startsWith("VB") && !movesTime && preposition !== "from") return undefined;
  if (
    !isShort ||
    (movesTime && /^(?:for|to)$/.test(preposition) && !/^compar/.test(wordAt(sentence, start - 2)))
  )
    return "object";
  return preposition === "in" ? undefined : "limit";
}

/** "Monday's attack" can become "the March 2021 attack". Numbers, names, ranks and newspapers cannot. */
function ownsPlainNoun(sentence: Sentence, { end, reference }: Mention): boolean {
  // "Today's children" and "tomorrow's leaders" are figures of speech.
  if (reference.unit === "day" && reference.step >= 0) return false;
  const owned = wordsIn(sentence, end + 1, end + 3);
  if (
    /^(?:\d|(?:first|second|third|last|only|most)\b)|\b(?:edition|issue|paper|newspaper|close)s?\b/.test(
      owned,
    )
  )
    return false;
  return /^(?:NNS?|JJ|VBN|VBG)$/.test(tagAt(sentence, end + 1));
}

/** Whether a bare mention is the subject or object of a verb: "Monday was the deadline". */
function isArgument(sentence: Sentence, { start, end }: Mention): boolean {
  const before = wordAt(sentence, start - 1);
  if (TAKES_TIME.test(before) && !/^(?:that|,|\.|by|in|at|to)$/.test(wordAt(sentence, end))) return true;
  if (/^(?:it|today|tomorrow|yesterday|day|date) (?:is|was|['’]s)$/.test(wordsIn(sentence, start - 2, start)))
    return true;
  // "On Monday and again Tuesday" would read well, but "between then and Monday" would not.
  if (/^(?:and|or)$/.test(before) && /\bbetween\b/.test(wordsIn(sentence, 0, start))) return true;
  const verb = tagAt(sentence, end) === "RB" ? end + 1 : end;
  if (!/^(?:VB[DZP]|MD)$/.test(tagAt(sentence, verb))) return false;
  // "The court Monday ruled" already has a subject.
  return (
    !/^(?:NN|PRP$|WP|WDT|VBN|RP)/.test(tagAt(sentence, start - 1)) ||
    /^(?:marks|marked)$/.test(wordAt(sentence, verb))
  );
}
