import { type Reading, remembered, sumOf } from "@mas/experts";
import { creditsSource, liesWithinQuotation, pronounKind, quotedTokens } from "@mas/text";
import { type RawSentence, type Sentence, subjectOf, type TokenEdit } from "@mas/tree";
import { documentOf } from "./people.js";

/** A column speaks in the first person, or prescribes, in at least this share of its sentences. */
const COLUMN_SHARE = 0.1;
const COLUMN_TITLE =
  /\b(?:opinion|editorial|op-ed|commentary|column|comment)\s*[:|]|[|–-]\s*(?:opinion|editorial|comment)\b/i;
const PRESCRIBES = /^(?:should|ought|must)$/;

/** The words that are the writer's own. There are none in a sentence that names a source. */
function ownWords(sentence: RawSentence, all: readonly RawSentence[]): string[] {
  if (sentence.tokens.some(({ text }) => creditsSource(text)) || liesWithinQuotation(sentence, all))
    return [];
  const quoted = quotedTokens(sentence);
  return sentence.tokens.flatMap(({ text }, at) => (quoted[at] ? [] : [text]));
}

function isPersonal(word: string): boolean {
  return pronounKind(word) === "speaker" || PRESCRIBES.test(word);
}

/** With "I" as its subject, a verb of speech in the sentence names no other source. */
function isToldByWriter(sentence: Sentence, all: readonly RawSentence[]): boolean {
  const at = subjectOf(sentence.tree)?.start;
  if (at === undefined || pronounKind(sentence.tokens[at].text) !== "speaker") return false;
  return !quotedTokens(sentence)[at] && !liesWithinQuotation(sentence, all);
}

/** Gives a test of whether a sentence is its writer's view, which a summary would print as fact. */
export function findOpinions({ documents, sentences }: Reading): (sentence: Sentence) => boolean {
  const isColumn = remembered(
    (sentence: Sentence): boolean => {
      if (COLUMN_TITLE.test(documents.find(({ id }) => id === sentence.document)?.title ?? "")) return true;
      const own = documentOf(sentence, sentences);
      const personal = sumOf(own, (each) => ownWords(each, sentences).some(isPersonal));
      return personal > 1 && personal >= COLUMN_SHARE * own.length;
    },
    ({ document }) => document,
  );
  return (sentence) => {
    if (isToldByWriter(sentence, sentences)) return true;
    const words = ownWords(sentence, sentences);
    if (words.some((word) => pronounKind(word) === "speaker" || /^(?:should|ought)$/.test(word))) return true;
    const { tokens } = sentence;
    const judges = tokens.some(
      ({ lemma, tag }, at) =>
        /^(?:be|seem|look)$/.test(lemma) &&
        /^VB[ZP]$/.test(tag) &&
        tokens.slice(at + 1, at + 4).some((next) => next.tag.startsWith("JJ")),
    );
    return words.length > 0 && (judges || words.some(isPersonal)) && isColumn(sentence);
  };
}

/** Puts quotation marks around a sentence from the middle of a quotation, for when it has to be printed. */
export function markQuotation(sentence: Sentence, all: readonly RawSentence[]): TokenEdit[] {
  const { tokens } = sentence;
  if (tokens.length < 2 || !liesWithinQuotation(sentence, all)) return [];
  const last = tokens.length - 1;
  return [
    { start: 0, end: 1, text: `"${tokens[0].text}`, reason: "punctuation" },
    { start: last, end: last + 1, text: `${tokens[last].text}"`, reason: "punctuation" },
  ];
}
