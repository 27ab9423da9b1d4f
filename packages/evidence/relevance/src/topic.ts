import { sumOf } from "@mas/experts";
import { pronounKind } from "@mas/text";
import type { RawSentence } from "@mas/tree";
import { presence } from "./bearing.js";
import type { Match } from "./matching.js";
import { type Term, weightOf } from "./terms.js";

/** Text that has this share of a topic bears on it. */
const BEARS = 0.5;
/** A query with more content words than this describes a topic, unless it asks for a figure. */
const MAX_QUESTION_TERMS = 8;
const MAX_KEY_WORDS = 3;
/** An article says what it is about in this many sentences. */
const OPENING = 3;
/** A word names the input's subject if this share of the articles open with it. */
const OPENED_WITH = 0.4;
/** Key words name it too if this share of the articles have them anywhere, in enough sentences for a summary. */
const RUNS_THROUGH = 0.6;
const ENOUGH_SENTENCES = 6;
/** A question is about the subject as a whole if this share of it names the subject. Key words need half. */
const NAMES_SUBJECT = 0.85;
/** Key words that the model has never seen have about an even chance of asking for a figure. */
const SURE_FIGURE = 0.75;

export const asksForFigure = ({ figure }: Match): boolean => figure >= SURE_FIGURE;

/** Whether the query's sentences ask for a summary of a topic, and not for the answer to a question. */
export function isTopic(parts: readonly Match[]): boolean {
  const [first] = parts;
  const { length } = parts.flatMap(({ question }) => question.terms);
  if (parts.every(({ question }) => question.isInterrogative))
    return parts.some((part) => asksWhat(part) && (length > MAX_QUESTION_TERMS || asksForSubject(part)));
  if (parts.length > 1 || length > MAX_QUESTION_TERMS) return true;
  if (asksForFigure(first)) return length > MAX_KEY_WORDS && !asksForDetail(first);
  return subjectShare(first, [opensArticles, runsThrough]) >= BEARS;
}

/** Key words may name the subject and still ask for one detail of it: "Kestrel Bay wildfire evacuation routes". */
export function asksForDetail(part: Match): boolean {
  const { head, terms } = part.question;
  return head !== undefined && !namesSubject(part, terms.indexOf(head), [opensArticles, runsThrough]);
}

function asksWhat(part: Match): boolean {
  return !asksForFigure(part) && /^(?:what|how)$/.test(part.question.words[0]);
}

/** "What happened in Kestrel Bay?" does. "What is he charged with?" does not, even if every article opens with it. */
function asksForSubject(part: Match): boolean {
  const { words, terms } = part.question;
  // In "What caused the fire?", the second word says what is wanted.
  if (words[0] !== "what" || terms[0]?.word === words[1]) return false;
  return (
    !words.some((word) => pronounKind(word) === "person") &&
    subjectShare(part, [opensArticles]) >= NAMES_SUBJECT
  );
}

/** Whether a word names the subject, given the sentences that have it and the number of articles. */
type SubjectTest = (holders: readonly RawSentence[], articles: number) => boolean;

function countArticles(sentences: readonly RawSentence[]): number {
  return new Set(sentences.map(({ document }) => document)).size;
}

const opensArticles: SubjectTest = (holders, articles) => {
  const openings = holders.filter(({ index }) => index < OPENING);
  // One mention is no subject, however few the articles.
  return openings.length > 1 && countArticles(openings) >= OPENED_WITH * articles;
};

const runsThrough: SubjectTest = (holders, articles) =>
  holders.length >= ENOUGH_SENTENCES && countArticles(holders) >= RUNS_THROUGH * articles;

function namesSubject({ asked, index }: Match, term: number, tests: readonly SubjectTest[]): boolean {
  const sentences = index.passages.map(({ sentence }) => sentence);
  const holders = sentences.filter(({ id }) => presence(asked[term].nearest[id]) === 1);
  return tests.some((test) => test(holders, countArticles(sentences)));
}

/** The mean of a value over the words, each by how much it says. It is 1 for no words. */
function overTerms(terms: readonly Term[], value: (at: number) => number): number {
  if (terms.length === 0) return 1;
  return sumOf(terms, (term, at) => weightOf(term) * value(at)) / sumOf(terms, weightOf);
}

function subjectShare(part: Match, tests: readonly SubjectTest[]): number {
  return overTerms(part.question.terms, (at) => Number(namesSubject(part, at, tests)));
}

/** Whether the input has enough of the query's words, or of words near them. */
export function bearsOnTopic(parts: readonly Match[]): boolean {
  const terms = parts.flatMap(({ question }) => question.terms);
  const asked = parts.flatMap((part) => part.asked);
  return overTerms(terms, (at) => presence(asked[at].best)) >= BEARS;
}
