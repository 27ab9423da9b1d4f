import type { Reading, Survey } from "@mas/experts";
import type { Concept, Occurrence } from "@mas/tree";
import { countTerms } from "./features.js";
import { chancesOf, type Model } from "./model.js";
import { NO_PAIR } from "./numbering.js";
import { endOf, type Kind, type Terms } from "./terms.js";

/** How many words, and how many pairs, become concepts for each word of the budget. More would only slow the solver. */
const PER_BUDGET_WORD: Readonly<Record<Kind, number>> = { pairs: 4, words: 1 };
const LEAST_BUDGET = 100;
/** Factors on a term's weight. A word is worth less as it also counts in its pairs, and so is a pair of stop words. */
const WORD_SHARE = 0.15;
const STOP_PAIR_SHARE = 0.3;

export function survey(reading: Reading, model: Model): Survey {
  const counts = countTerms(reading);
  const chances = chancesOf(counts, model);
  const { words, lefts, rights } = counts.terms;
  const weights = {
    words: chances.words.map((chance, word) => (words[word].isStop ? 0 : WORD_SHARE * chance)),
    pairs: chances.pairs.map((chance, pair) =>
      words[lefts[pair]].isStop && words[rights[pair]].isStop ? STOP_PAIR_SHARE * chance : chance,
    ),
  };
  const budget = Math.max(LEAST_BUDGET, reading.words);
  return {
    concepts: (["pairs", "words"] as const).flatMap((kind) =>
      conceptsOf(
        counts.terms,
        kind,
        weights[kind],
        heaviest(weights[kind], counts.spread[kind].count, PER_BUDGET_WORD[kind] * budget),
      ),
    ),
  };
}

/** Of the terms that some source has. Equals keep their order. */
function heaviest(weights: Float32Array, counts: Float32Array, limit: number): number[] {
  const usable = weights.map((weight, term) => (counts[term] > 0 ? weight : 0));
  const least = usable.toSorted().at(-limit) ?? 0;
  const terms: number[] = [];
  for (let term = 0; term < usable.length; term++)
    if (usable[term] > 0 && usable[term] >= least) terms.push(term);
  return terms.sort((a, b) => weights[b] - weights[a]).slice(0, limit);
}

function conceptsOf(terms: Terms, kind: Kind, weights: Float32Array, chosen: readonly number[]): Concept[] {
  const concepts = chosen.map((term) => ({
    text: "",
    weight: weights[term],
    occurrences: [] as Occurrence[],
  }));
  const ranks = new Int32Array(weights.length).fill(-1);
  for (const [rank, term] of chosen.entries()) ranks[term] = rank;
  // Occurrences at the same positions share one list of them, which more than halves their memory.
  const positions: number[][][] = [];
  const [termAt, tokenAt] = [terms.termAt[kind], terms.tokenAt];
  for (const line of terms.lines) {
    const { sentence } = line;
    for (let place = line.start, end = endOf(line, kind); place < end; place++) {
      if (termAt[place] === NO_PAIR || ranks[termAt[place]] < 0) continue;
      const concept = concepts[ranks[termAt[place]]];
      const first = tokenAt[place];
      const last = tokenAt[kind === "pairs" ? place + 1 : place];
      concept.text ||= sentence.text.slice(
        sentence.tokens[first].start - sentence.start,
        sentence.tokens[last].end - sentence.start,
      );
      positions[first] ??= [];
      positions[first][last - first] ??= first === last ? [first] : [first, last];
      concept.occurrences.push({ sentence: sentence.id, tokens: positions[first][last - first] });
    }
  }
  return concepts;
}
