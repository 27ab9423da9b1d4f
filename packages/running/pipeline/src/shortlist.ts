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
  /** Positions among the concepts. */
  readonly concepts: number[];
  /** Its value when last computed. Concept weights only fall, so this is an upper bound on its value now. */
  value: number;
  /** Of equal values, the higher turn comes first. */
  turn: number;
}

/** The sentences with the most to offer, in their own order. `share` is of the usual length. */
export function shortlist(
  sentences: readonly RawSentence[],
  concepts: readonly Concept[],
  { words: budget }: Reading,
  share = 1,
): RawSentence[] {
  const candidates = new Map<number, Candidate>(
    sentences.map((sentence) => [
      sentence.id,
      { sentence, words: countWords(sentence.text), concepts: [], value: 0, turn: 0 },
    ]),
  );
  for (const [at, { occurrences }] of concepts.entries()) {
    for (const { sentence } of occurrences) {
      const held = candidates.get(sentence)?.concepts;
      if (held && held.at(-1) !== at) held.push(at);
    }
  }
  const weights = concepts.map(({ weight }) => weight);
  const appraise = ({ concepts, words }: Candidate): number =>
    concepts.reduce((sum, at) => sum + weights[at], 0) / (words + LENGTH_OFFSET);
  for (const candidate of candidates.values()) candidate.value = appraise(candidate);
  // The best is last. Of equals, the one that is earlier in its document wins.
  const ranked = [...candidates.values()].sort(
    (a, b) => a.value - b.value || b.sentence.index - a.sentence.index,
  );
  const listed = new Set(ranked.filter(({ words }) => words <= budget).slice(-SURE_FITS));
  let turns = 0;
  for (const candidate of ranked) candidate.turn = turns++;
  const queue = new TinyQueue(ranked.reverse(), (a, b) => b.value - a.value || b.turn - a.turn);

  for (let room = share * (BASE_WORDS + WORDS_PER_BUDGET_WORD * budget); room > 0 && queue.length > 0; ) {
    const best = queue.pop() as Candidate;
    best.value = appraise(best);
    if (best.value < (queue.peek()?.value ?? 0)) {
      best.turn = turns++;
      queue.push(best);
      continue;
    }
    listed.add(best);
    room -= best.words;
    for (const at of best.concepts) weights[at] *= DISCOUNT;
  }
  return [...listed].map(({ sentence }) => sentence).sort((a, b) => a.id - b.id);
}
