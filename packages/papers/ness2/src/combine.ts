import {
  type Candidate,
  LEMMA_CRITERIA,
  type LemmaLists,
  normalizedCoefficient,
  ROLE_WEIGHT,
} from "./criteria.js";

/** A set of sentences: bit `i` stands for sentence `i`. */
type Combination = number;

/** Scores closer than this differ by rounding only. */
const TIE = 1e-9;

/**
 * Step 2 (§2.4): the maximal combination with the best global score. A tie goes to the sentences that
 * come first. Time is exponential in the number of sentences, which must be under 31.
 * What the `earlier` sentences already have earns nothing.
 */
export function bestCombination<Item extends Candidate>(
  sentences: readonly Item[],
  budget: number,
  lists: LemmaLists,
  earlier: readonly Candidate[] = [],
): Item[] {
  const combinations = maximalCombinations(sentences, budget);
  const measures = [
    ...LEMMA_CRITERIA.map(
      (criterion) => [criterion, lemmaCounter(sentences, lists[criterion], earlier)] as const,
    ),
    ["position", shareOfFirsts(sentences)] as const,
  ];
  const scores = new Float64Array(combinations.length);
  for (const [criterion, measure] of measures) {
    const values = combinations.map(measure);
    const coefficient = normalizedCoefficient(criterion, values);
    for (let at = 0; at < values.length; at++) scores[at] += coefficient * values[at];
  }
  const best = scores.reduce((leader, score, at) => (score > scores[leader] + TIE ? at : leader), 0);
  return sentences.filter((_, at) => combinations[best] & (1 << at));
}

/** Those that fit the budget and have no room for another sentence. */
function maximalCombinations(sentences: readonly Candidate[], budget: number): Combination[] {
  const wordsFrom = [...sentences.keys(), sentences.length].map((from) =>
    sentences.slice(from).reduce((sum, { words }) => sum + words, 0),
  );
  const found: Combination[] = [];
  const extend = (at: number, taken: Combination, room: number, shortestLeftOut: number): void => {
    // Even with all the rest taken, a sentence that was left out would fit.
    if (room - wordsFrom[at] >= shortestLeftOut) return;
    if (at === sentences.length) {
      found.push(taken);
      return;
    }
    const { words } = sentences[at];
    if (words <= room) extend(at + 1, taken | (1 << at), room - words, shortestLeftOut);
    extend(at + 1, taken, room, Math.min(shortestLeftOut, words));
  };
  extend(0, 0, budget, budget + 1);
  return found;
}

/** Counts the list's distinct lemmas: once for being there, and twice more for being a subject or an object. */
function lemmaCounter(
  sentences: readonly Candidate[],
  list: ReadonlySet<string>,
  earlier: readonly Candidate[],
): (combination: Combination) => number {
  const worthOf = new Map<Combination, number>();
  const reward = (worth: number, earns: (sentence: Candidate) => boolean): void => {
    const earners = combinationOf(sentences, earns);
    if (earners && !earlier.some(earns)) worthOf.set(earners, (worthOf.get(earners) ?? 0) + worth);
  };
  for (const lemma of list) {
    reward(1, ({ lemmas }) => lemmas.has(lemma));
    reward(ROLE_WEIGHT - 1, ({ lemmas }) => lemmas.get(lemma) === true);
  }
  const [earners, worths] = [Int32Array.from(worthOf.keys()), Int32Array.from(worthOf.values())];
  return (combination) => {
    let count = 0;
    for (let at = 0; at < earners.length; at++) if (combination & earners[at]) count += worths[at];
    return count;
  };
}

function shareOfFirsts(sentences: readonly Candidate[]): (combination: Combination) => number {
  const firsts = combinationOf(sentences, ({ isFirst }) => isFirst);
  return (combination) => sizeOf(combination & firsts) / (sizeOf(combination) || 1);
}

function combinationOf(
  sentences: readonly Candidate[],
  belongs: (sentence: Candidate) => boolean,
): Combination {
  return sentences.reduce((bits, sentence, at) => (belongs(sentence) ? bits | (1 << at) : bits), 0);
}

function sizeOf(combination: Combination): number {
  let size = 0;
  for (let rest = combination; rest !== 0; rest &= rest - 1) size++;
  return size;
}
