import type { Reading, Survey } from "@mas/experts";
import type { Concept, Occurrence } from "@mas/tree";
import { type Census, takeCensus } from "./features.js";
import { chancesOf, type Model } from "./model.js";
import type { Kind } from "./terms.js";

export const K = { words: 1.5, pairs: 5, wordWeight: 0.25, stopPairs: 0, power: 1 };

export function survey(reading: Reading, model: Model): Survey {
  const census = takeCensus(reading);
  return fromChances(reading, census, chancesOf(census, model));
}

export function fromChances(reading: Reading, census: Census, chances: Record<Kind, Float32Array>): Survey {
  const { words, pairs } = census.terms;
  const budget = Math.max(100, reading.words);
  const weights = {
    words: chances.words.map((chance, word) => (words[word].isStop ? 0 : K.wordWeight * chance ** K.power)),
    pairs: chances.pairs.map(
      (chance, pair) =>
        (pairs[pair].every((word) => words[word].isStop) ? K.stopPairs : 1) * chance ** K.power,
    ),
  };
  return {
    concepts: (["pairs", "words"] as const).flatMap((kind) =>
      heaviest(census, kind, weights[kind], K[kind] * budget),
    ),
  };
}

function heaviest({ terms, spread }: Census, kind: Kind, weights: Float32Array, limit: number): Concept[] {
  const chosen = [...weights.keys()]
    .filter((term) => weights[term] > 0 && spread[kind].count[term] > 0)
    .sort((a, b) => weights[b] - weights[a])
    .slice(0, limit);
  const found = new Map(
    chosen.map((term) => [term, { text: "", weight: weights[term], occurrences: [] as Occurrence[] }]),
  );
  for (const line of terms.lines) {
    const { id, tokens, text, start } = line.sentence;
    line[kind].forEach((term, place) => {
      const concept = found.get(term);
      if (!concept) return;
      const first = line.tokens[place];
      const last = line.tokens[kind === "pairs" ? place + 1 : place];
      concept.text ||= text.slice(tokens[first].start - start, tokens[last].end - start);
      concept.occurrences.push({ sentence: id, tokens: first === last ? [first] : [first, last] });
    });
  }
  return [...found.values()];
}
