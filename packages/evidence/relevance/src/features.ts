// What the three rankers look at. A model file has a weight for each name, and one that it lacks counts for nothing.
// So a feature may be added, but a name must keep its meaning.
import { sumOf } from "@mas/experts";
import { presence } from "./bearing.js";
import type { Candidate, CandidateWord, Search } from "./candidates.js";
import { asksForCause, linksCause, namesCause } from "./causes.js";
import type { Features } from "./linear.js";
import { highest, overQuestion } from "./matching.js";
import { weightOf } from "./terms.js";
import { dot } from "./vectors.js";

const RECENT_SENTENCES = 3;

/** From 0 for a term that every sentence has, to nearly 1 for one that is in a single sentence. */
function rarity(term: number, { index: { passages, counts } }: Search): number {
  return Math.log(passages.length / counts[term]) / Math.log(passages.length + 1);
}

function likenessToQuestion(term: number, { asked }: Search): number {
  return highest(asked, ({ likenesses }) => likenesses[term]);
}

/** High for a rare word that the other good candidates have too. */
function agreement({ term, isAsked }: CandidateWord, { guess }: Candidate, found: Search): number {
  const others = Math.max(0, (found.votes.get(term) ?? 0) - guess);
  return isAsked ? 0 : rarity(term, found) * Math.sqrt(others);
}

/** Which sentence answers. */
export function sentenceFeatures(candidate: Candidate, found: Search): Features {
  const { question, asked, index, slant, feedback } = found;
  const { passage, words } = candidate;
  const { sentence } = passage;
  const { id } = sentence;
  const vector = found.vectors[id];
  const addedBy = (other: number): number =>
    index.passages[other]?.sentence.document === sentence.document
      ? overQuestion(asked, ({ nearest }) => Math.max(0, nearest[other] - nearest[id]))
      : 0;
  const kind = highest(words, ({ fit }) => fit);
  const central = dot(vector, found.centre);
  const matchFrom = (first: number, last: number): number =>
    overQuestion(
      asked,
      ({ nearest }) => nearest.subarray(first, last + 1).reduce((a, b) => Math.max(a, b), 0) ** 2,
    );
  const opening = id - sentence.index;
  const agreements = words.map((word) => agreement(word, candidate, found));
  return {
    match: overQuestion(asked, ({ nearest }) => nearest[id]),
    looseMatch: overQuestion(asked, ({ nearest }) => Math.sqrt(nearest[id])),
    bestMatch: overQuestion(asked, ({ nearest, best }) => (nearest[id] / (best || 1)) ** 2),
    evenMatch: sumOf(asked, ({ nearest }) => nearest[id]) / Math.max(1, asked.length),
    logMatch: overQuestion(asked, ({ nearest }) => Math.log(0.1 + nearest[id])),
    rareMatch: highest(words, ({ term }) => rarity(term, found) * likenessToQuestion(term, found)),
    askedWords: Math.log(1 + words.filter(({ isAsked }) => isAsked).length),
    // A sentence need not repeat what its article has said so far.
    articleMatch: matchFrom(Math.max(0, opening), id),
    recentMatch: matchFrom(Math.max(0, opening, id - RECENT_SENTENCES), id),
    worstMiss: highest(asked, ({ nearest }) => 1 - nearest[id]),
    information: sumOf(asked, ({ nearest, information }) => information * nearest[id] ** 2),
    cosine: dot(question.vector, vector),
    slant: dot(slant, vector),
    feedback: dot(feedback, vector),
    previous: addedBy(id - 1),
    next: addedBy(id + 1),
    kind,
    amount: found.figure * kind,
    logKind: Math.log(0.01 + kind),
    together: highest(words, ({ near, isAsked }) => (isAsked ? near : 0)),
    kindNear: highest(words, ({ fit, near }) => fit * near),
    kindNearFirst: highest(words, ({ fit, nearFirst }) => fit * nearFirst),
    kindCount: Math.log(1 + sumOf(words, ({ fit }) => fit)),
    kindAgreed: highest(words, ({ fit }, at) => fit * agreements[at]),
    agreed: highest(agreements, (each) => each),
    keyWordsAndNumber: Number(!question.isInterrogative && /\d/.test(sentence.text)),
    central,
    centralName: found.figure * central,
    common: sumOf(words, ({ term }) => 1 - rarity(term, found)) / words.length,
    early: 1 / Math.sqrt(1 + sentence.index),
    length: Math.log(1 + words.length),
    quotation: Number(/^["“`]/.test(sentence.text)),
    asks: Number(/\?\W*$/.test(sentence.text)),
    names: Math.log(1 + sentence.tokens.slice(1).filter(({ text }) => /^\p{Lu}/u.test(text)).length),
    numbers: Math.log(1 + sentence.tokens.filter(({ text }) => /\d/.test(text)).length),
    ...causeFeatures(candidate, found),
  };
}

/** For a question that asks why. A story's lead has all of its words, but only says that the thing happened. */
function causeFeatures({ passage: { sentence } }: Candidate, { question, asked }: Search): Features {
  const why = Number(asksForCause(question));
  const [named, linked] = [namesCause, linksCause].map((test) => Number(why && test(sentence.text)));
  const match = overQuestion(asked, ({ nearest }) => nearest[sentence.id]);
  return {
    causeNamed: named,
    causeLinked: linked,
    causeMatch: Math.max(named, linked) * match,
    causelessMatch: why * (1 - Math.max(named, linked)) * match,
    causeLead: why * Number(sentence.index === 0),
  };
}

/** Which of a sentence's words is the answer. */
export function wordFeatures(word: CandidateWord, candidate: Candidate, found: Search): Features {
  const { term, token, isAsked, fit, near, nearFirst } = word;
  const follows = (holds: (earlier: CandidateWord) => boolean): number =>
    Number(candidate.words.some((earlier) => earlier.token < token && holds(earlier)));
  return {
    asked: Number(isAsked),
    related: isAsked ? 0 : likenessToQuestion(term, found),
    kind: fit,
    logKind: Math.log(0.01 + fit),
    kindNear: fit * near,
    near,
    nearFirst,
    agreed: agreement(word, candidate, found),
    rarity: rarity(term, found),
    weight: weightOf(found.index.terms[term]),
    afterAsked: follows((earlier) => earlier.isAsked),
  };
}

/** Whether there is an answer at all. `best` is the sentence that the ranker likes most. */
export function questionFeatures({ question, figure, asked, index }: Search, best: Features): Features {
  const { terms } = question;
  return {
    bias: 1,
    size: Math.log(index.passages.length),
    // In a short input, a word that is near the question's is seldom there by chance.
    shortMatch: best.looseMatch / Math.log(2 + index.passages.length),
    shortCosine: best.cosine / Math.log(2 + index.passages.length),
    anyPresent: highest(asked, ({ best }) => presence(best)),
    foreign: highest(asked, ({ best }, at) => Math.max(0, 0.5 - best) * weightOf(terms[at])),
    vague: Number(terms.length === 0),
    echoedAbsent: highest(asked, ({ best }, at) => (1 - best) * question.echoes[at]),
    absent: overQuestion(asked, ({ best }) => 1 - best),
    weightiestAbsent: highest(asked, ({ best }, at) => (1 - best) * weightOf(terms[at])),
    kindMissing: figure * (1 - best.kind),
    figure,
    kindNear: best.kindNear,
    together: best.together,
    worstMiss: best.worstMiss,
    bestMatch: best.bestMatch,
    evenMatch: best.evenMatch,
    kind: best.kind,
    match: best.match,
    looseMatch: best.looseMatch,
    logMatch: best.logMatch,
    rareMatch: best.rareMatch,
    recentMatch: best.recentMatch,
    information: best.information,
    slant: best.slant,
    agreed: best.agreed,
    keyWords: Number(!question.isInterrogative),
    length: Math.log(1 + terms.length),
    cosine: best.cosine,
    central: best.central,
    kindAgreed: best.kindAgreed,
    // A sentence that gives a cause has fewer of the question's words than most answers do.
    causeGiven: Math.max(best.causeNamed, best.causeLinked),
    causelessMatch: best.causelessMatch,
  };
}
