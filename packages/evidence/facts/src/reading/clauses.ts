import { isPlainSpeechVerb } from "@mas/text";
import { textAt, type Word } from "./words.js";

/** The tokens from `start` up to `end`. */
export interface TokenRange {
  readonly start: number;
  readonly end: number;
}

export interface ClauseRange extends TokenRange {
  /** It only says who said the rest: "police said on Monday". */
  readonly isAttribution: boolean;
}

const PAUSE = /^(?:[,;:—–)]|--)$/;
const CLOSING_QUOTE = /^(?:["”’]|'')$/;
const OPENS_CLAUSE =
  /^(?:and|but|because|after|before|while|when|although|though|as|since|until|where|which|who|whose|that|according|\()$/;
/** After these, a word that looks like a verb describes a noun: "the damaged bridge". */
const BEFORE_NOUN = /^(?:a|an|the|his|her|its|their|'s|of|in|on|for|with|from|by)$/;
const DETERMINER = /^(?:a|an|the|his|her|its|their)$/;

/**
 * Splits a sentence into clauses without a parse: at each pause and conjunction, and after a verb of speech.
 * A piece with no verb joins a neighbour. The clauses cover every token.
 */
export function splitClauses(words: readonly Word[]): ClauseRange[] {
  const clauses: { start: number; end: number; isAttribution: boolean; hasVerb: boolean }[] = [];
  const pieces = piecesOf(words);
  for (const [at, { start, end }] of pieces.entries()) {
    const verbs = verbsIn(words, { start, end });
    const isAttribution = attributes(words, { start, end }, verbs, at > 0, at < pieces.length - 1);
    const hasVerb = verbs.length > 0 || isAttribution;
    const last = clauses.at(-1);
    // A verbless piece is the subject of the next, unless that is an attribution with a subject of its own.
    const lacksSubject = verbs[0] === start || words[start].text === "and";
    const isSubject = last && !last.hasVerb && (!isAttribution || lacksSubject);
    if (last && (!hasVerb || isSubject)) {
      last.end = end;
      if (hasVerb) Object.assign(last, { hasVerb, isAttribution });
    } else clauses.push({ start, end, isAttribution, hasVerb });
    // What an attribution introduces is no part of it.
    if (isAttribution && !PAUSE.test(words[end - 1].text) && words[end] && words[end].text !== "and")
      clauses.push({ start: end, end, isAttribution: false, hasVerb: false });
  }
  return clauses
    .filter(({ start, end }) => end > start)
    .map(({ start, end, isAttribution }) => ({ start, end, isAttribution }));
}

function piecesOf(words: readonly Word[]): TokenRange[] {
  const starts = [0];
  let isAfterSpeech = false;
  for (let at = 1; at < words.length - 1; at++) {
    const before = words[at - 1];
    const word = words[at];
    const pauses = PAUSE.test(before.text)
      ? !CLOSING_QUOTE.test(word.text)
      : CLOSING_QUOTE.test(before.text) && PAUSE.test(textAt(words, at - 2));
    const opens = OPENS_CLAUSE.test(word.text) && !OPENS_CLAUSE.test(before.text) && !isBound(words, at);
    // "…, said Ada Lund" names its speaker after the verb.
    if (speaksAt(words, at - 1) && before.text !== "told" && starts.at(-1) !== at - 1) isAfterSpeech = true;
    const isStatement = isAfterSpeech && !word.isTime && !/^(?:on|in|to|at|by|late|early|,)$/.test(word.text);
    if (pauses || opens || (isStatement && startsStatement(words, at))) starts.push(at);
    if (isStatement || !(word.isTime || /^(?:on|late|early)$/.test(word.text))) isAfterSpeech = false;
  }
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? words.length }));
}

/** Not so in "were reported missing". */
function speaksAt(words: readonly Word[], at: number): boolean {
  return words[at].isSpeech && !/^(?:is|are|was|were|be|been)$/.test(textAt(words, at - 1));
}

/** "as many as 25" */
function isBound(words: readonly Word[], at: number): boolean {
  return words[at].text === "as" && (textAt(words, at + 2) === "as" || textAt(words, at - 2) === "as");
}

function startsStatement(words: readonly Word[], start: number): boolean {
  let end = start;
  while (end < words.length && !PAUSE.test(words[end].text)) end++;
  return verbsIn(words, { start, end }).length > 0;
}

function verbsIn(words: readonly Word[], { start, end }: TokenRange): number[] {
  const verbs: number[] = [];
  for (let at = start; at < end; at++) {
    const { verb, outcome, terms, isCapitalized, isTime } = words[at];
    const before = textAt(words, at - 1);
    const opens = at === start || (at === start + 1 && OPENS_CLAUSE.test(before));
    const isVerb = verb
      ? verb === "auxiliary" || (verb === "past" ? !BEFORE_NOUN.test(before) : opens)
      : // "100 dead", and the simple present: "mud blocks the road".
        (outcome && at > 0 && words[at - 1].number) ||
        (terms.length > 0 && !isCapitalized && !isTime && DETERMINER.test(textAt(words, at + 1)));
    if (isVerb) verbs.push(at);
  }
  return verbs;
}

function attributes(
  words: readonly Word[],
  { start, end }: TokenRange,
  verbs: readonly number[],
  followsText: boolean,
  goesOn: boolean,
): boolean {
  if (words[start].text === "according") return true;
  const main = verbs.filter((at) => words[at].verb !== "auxiliary" && words[at].verb !== undefined);
  if (main.length !== 1 || !speaksAt(words, main[0])) return false;
  if (isPlainSpeechVerb(words[main[0]].text)) return followsText || goesOn;
  return words.slice(main[0] + 1, end).every(({ terms, isTime }) => terms.length === 0 || isTime);
}
