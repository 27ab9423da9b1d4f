import type { Vector } from "./vectors.js";

/** Two vectors, by their positions, and their cosine. */
export interface Pair {
  readonly a: number;
  readonly b: number;
  readonly similarity: number;
  /** What is left of it without the two terms that give most. */
  readonly breadth: number;
}

/** With these three limits, the work for one vector does not grow with the number of vectors. */
const KEY_TERMS = 32;
const MAX_HOLDERS = 48;
const MAX_NEIGHBOURS = 20;

/**
 * Each vector with its nearest among `others`, if they are `least` alike. Only those that share a heavy term are
 * compared. Where the two lists are one, each pair comes once.
 */
export function nearPairs(vectors: readonly Vector[], least: number, others = vectors): Pair[] {
  const isOneList = others === vectors;
  const index = indexOf(others);
  const termCount = [...vectors, ...others].reduce((most, { terms }) => Math.max(most, ...terms), 0) + 1;
  const dense = new Float32Array(termCount);
  const overlaps = new Float32Array(others.length);
  const pairs = new Map<number, Pair>();
  for (const [a, { terms, weights }] of vectors.entries()) {
    const candidates: number[] = [];
    terms.subarray(0, KEY_TERMS).forEach((term, at) => {
      for (const { holder, weight } of index.get(term) ?? []) {
        if (isOneList && holder === a) continue;
        if (overlaps[holder] === 0) candidates.push(holder);
        overlaps[holder] += weight * weights[at];
      }
    });
    for (let at = 0; at < terms.length; at++) dense[terms[at]] = weights[at];
    for (const b of greatest(candidates, overlaps)) {
      const likeness = likenessOf(others[b], dense);
      const key = isOneList && b < a ? b * others.length + a : a * others.length + b;
      if (likeness.similarity >= least) pairs.set(key, { a, b, ...likeness });
    }
    for (const term of terms) dense[term] = 0;
    for (const candidate of candidates) overlaps[candidate] = 0;
  }
  return [...pairs.values()];
}

function likenessOf({ terms, weights }: Vector, dense: Float32Array): Pick<Pair, "similarity" | "breadth"> {
  let [similarity, first, second] = [0, 0, 0];
  for (let at = 0; at < terms.length; at++) {
    const product = weights[at] * dense[terms[at]];
    similarity += product;
    second = Math.max(second, Math.min(first, product));
    first = Math.max(first, product);
  }
  return { similarity, breadth: similarity - first - second };
}

function indexOf(vectors: readonly Vector[]): Map<number, { holder: number; weight: number }[]> {
  const index = new Map<number, { holder: number; weight: number }[]>();
  for (const [holder, { terms, weights }] of vectors.entries()) {
    terms.subarray(0, KEY_TERMS).forEach((term, at) => {
      if (!index.has(term)) index.set(term, []);
      index.get(term)?.push({ holder, weight: weights[at] });
    });
  }
  for (const holders of index.values())
    if (holders.length > MAX_HOLDERS) holders.sort((x, y) => y.weight - x.weight).splice(MAX_HOLDERS);
  return index;
}

/** Most candidates are turned away by one comparison, which is quicker than sorting them all. */
function greatest(candidates: readonly number[], scores: Float32Array): number[] {
  const best: number[] = [];
  for (const candidate of candidates) {
    let place = best.length;
    while (place > 0 && scores[best[place - 1]] < scores[candidate]) place--;
    if (place === MAX_NEIGHBOURS) continue;
    best.splice(place, 0, candidate);
    if (best.length > MAX_NEIGHBOURS) best.pop();
  }
  return best;
}
