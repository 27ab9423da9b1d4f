import type { Reading } from "@mas/experts";
import { type Concept, countWords, type RawSentence } from "@mas/tree";
import TinyQueue from "tinyqueue";

/** The shortlist holds this many words, and this many more for each word of the budget. */
const BASE_WORDS = 900;
const WORDS_PER_BUDGET_WORD = 6;
/** What is left of a concept's weight each time a listed sentence has it, so that near-copies give way. */
const DISCOUNT = 0.8;
/** Added to each length: a long sentence can be shortened, so its total counts for more than its density. */
const LENGTH_OFFSET = 30;
/** This many sentences that fit the budget whole are listed whatever their rank, so that a small budget has a choice. */
const SURE_FITS = 5;

interface Candidate {
  readonly sentence: RawSentence;
  readonly words: number;
  /** Its value when last computed. Concept weights only fall, so this is an upper bound on its value now. */
  value: number;
  /** Of equal values, the higher turn comes first. */
  turn: number;
}

/** Gives the positions of the concepts that a sentence holds. They share one typed array, as there may be millions. */
function holdings(concepts: readonly Concept[], sentenceCount: number): (id: number) => Int32Array {
  const starts = new Int32Array(sentenceCount + 1);
  for (const { occurrences } of concepts) for (const { sentence } of occurrences) starts[sentence + 1]++;
  for (let id = 0; id < sentenceCount; id++) starts[id + 1] += starts[id];
  const [held, ends] = [new Int32Array(starts[sentenceCount]), starts.slice()];
  for (const [at, { occurrences }] of concepts.entries())
    for (const { sentence } of occurrences)
      if (ends[sentence] === starts[sentence] || held[ends[sentence] - 1] !== at) held[ends[sentence]++] = at;
  return (id) => held.subarray(starts[id], ends[id]);
}

/** The sentences with the most to offer, in their own order. `share` is of the usual length. */
export function shortlist(
  sentences: readonly RawSentence[],
  concepts: readonly Concept[],
  { words: budget, sentences: all }: Reading,
  share = 1,
): RawSentence[] {
  const heldBy = holdings(concepts, all.length);
  const weights = concepts.map(({ weight }) => weight);
  const appraise = ({ id }: RawSentence, words: number): number =>
    heldBy(id).reduce((sum, at) => sum + weights[at], 0) / (words + LENGTH_OFFSET);
  // The best is last. Of equals, the one that is earlier in its document wins.
  const ranked = sentences
    .map((sentence): Candidate => {
      const words = countWords(sentence.text);
      return { sentence, words, value: appraise(sentence, words), turn: 0 };
    })
    .sort((a, b) => a.value - b.value || b.sentence.index - a.sentence.index);
  const listed = new Set(ranked.filter(({ words }) => words <= budget).slice(-SURE_FITS));
  let turns = 0;
  for (const candidate of ranked) candidate.turn = turns++;
  const queue = new TinyQueue(ranked.reverse(), (a, b) => b.value - a.value || b.turn - a.turn);

  for (let room = share * (BASE_WORDS + WORDS_PER_BUDGET_WORD * budget); room > 0 && queue.length > 0; ) {
    const best = queue.pop() as Candidate;
    best.value = appraise(best.sentence, best.words);
    if (best.value < (queue.peek()?.value ?? 0)) {
      best.turn = turns++;
      queue.push(best);
      continue;
    }
    listed.add(best);
    room -= best.words;
    for (const at of heldBy(best.sentence.id)) weights[at] *= DISCOUNT;
  }
  return [...listed].map(({ sentence }) => sentence).sort((a, b) => a.id - b.id);
}
