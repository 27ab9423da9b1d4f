import type { Sentence } from "@mas/tree";
import { isPossessive } from "./exceptions.js";
import { isShorterThanMonth, type Mention, tagAt, wordAt, wordsIn } from "./mentions.js";

/**
 * What the mention is in its sentence. An `adverbial` needs a preposition ("said Monday"), and an `object`
 * has one ("since Monday"). A `limit` is an object that a month would falsify ("after Monday").
 */
export type Role = "adverbial" | "object" | "limit" | "possessive";

const LIMIT =
  /\b(?:until|till|by|before|after|through|throughout|during|beyond|as of|as (?:early|soon|late|recently) as)$/;
const PARTICLE = /^(?:out|up|down|off|away|back|ahead|aside|apart|around|along)$/;
const CONJUNCTION = /^(?:although|though|while|because|if|when|whereas)$/;
/** Verbs that may take a time as their object: "declared Monday a holiday". */
const TAKES_TIME =
  /^(?:(?:declar|proclaim|designat|nam|mak|describ|remember|includ|pick|dub|celebrat)(?:e|es|s|b?ed|ing)?|marks?|marked|made|chose|chosen)$/;
/** Verbs whose preposition takes a time: "postponed to Monday". After others it may be stranded: "agreed to Monday". */
const MOVES_TIME =
  /^(?:(?:re)?scheduled|set|planned|slated|postponed|delayed|moved|adjourned|extended|expected|compared|compares)$/;

/** Nothing, where no other words for the time would fit in. */
export function roleOf(sentence: Sentence, mention: Mention): Role | undefined {
  const { start, modifier } = mention;
  const before = wordAt(sentence, start - 1);
  // "Two hours earlier Monday", "too late Monday".
  if (modifier && /^(?:too|so|very|much|(?:minute|hour|day|week|month|year)s?)$/.test(before))
    return undefined;
  if (isPossessive(sentence, mention)) return "possessive";
  if (/^(?:until|till|through) at least$/.test(wordsIn(sentence, start - 3, start))) return "limit";
  const isPreposition =
    /^(?:IN|TO)$/.test(tagAt(sentence, start - 1)) && !PARTICLE.test(before) && !CONJUNCTION.test(before);
  const hasOn = wordAt(sentence, modifier ? start + 1 : start) === "on";
  if (hasOn && !/^(?:from|since|until|till|by)$/.test(before))
    return modifier && isPreposition ? undefined : "adverbial";
  if (isPreposition) return roleAfterPreposition(sentence, mention);
  return isArgument(sentence, mention) ? undefined : "adverbial";
}

/** "Monday's vote" and "since Monday" give a point in time, not a stretch of it. */
export function isPointInTime(sentence: Sentence, { start }: Mention, role: Role): boolean {
  return role === "possessive" || /\b(?:since|so far)$/.test(wordsIn(sentence, start - 2, start));
}

function roleAfterPreposition(sentence: Sentence, { start, reference, modifier }: Mention): Role | undefined {
  const preposition = wordAt(sentence, start - 1);
  const isShort = isShorterThanMonth(reference);
  if (preposition === "since") return "object";
  if (LIMIT.test(wordsIn(sentence, start - 3, start))) return isShort || modifier ? "limit" : "object";
  if (/^(?:than|as|unlike)$/.test(preposition)) return isShort ? undefined : "adverbial";
  if (!/^(?:for|to|from|of|in|into|with)$/.test(preposition)) return undefined;
  const verb = wordAt(sentence, start - 2);
  const movesTime = MOVES_TIME.test(verb);
  if (tagAt(sentence, start - 2).startsWith("VB") && !movesTime && preposition !== "from") return undefined;
  if (!isShort || (movesTime && /^(?:for|to)$/.test(preposition) && !/^compar/.test(verb))) return "object";
  return preposition === "in" ? undefined : "limit";
}

/** Whether a bare mention is the subject or object of a verb: "Monday was the deadline". */
function isArgument(sentence: Sentence, { start, end }: Mention): boolean {
  const before = wordAt(sentence, start - 1);
  if (/^(?:spen[dt]|spends|spending|devoted|dated)$/.test(before)) return true;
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
