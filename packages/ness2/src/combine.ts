import {
  type Candidate,
  globalScore,
  LEMMA_CRITERIA,
  type LemmaLists,
  normalizedCoefficients,
  ROLE_WEIGHT,
  type Tally,
} from "./criteria.js";

/** Scores closer than this differ by rounding only. */
const TIE = 1e-9;

/**
 * Step 2 (§2.4): of the combinations that fit the budget and have no room for another sentence, the one
 * with the best global score. A tie goes to the sentences that come first. Time is exponential in the
 * number of sentences, which must be under 31. `earlier` sentences are part of every combination, for free.
 */
export function bestCombination<Item extends Candidate>(
  sentences: readonly Item[],
  budget: number,
  lists: LemmaLists,
  earlier: readonly Candidate[] = [],
): Item[] {
  const coverage = new Coverage(lists);
  for (const sentence of earlier) coverage.change(coverage.slotsOf(sentence), 1);
  const base = coverage.counts();
  const slots = sentences.map((sentence) => coverage.slotsOf(sentence));
  const wordsFrom = [...sentences.keys(), sentences.length].map((from) =>
    sentences.slice(from).reduce((sum, { words }) => sum + words, 0),
  );
  const masks: number[] = [];
  const tallies: Tally[] = [];

  const extend = (
    at: number,
    mask: number,
    room: number,
    shortestLeftOut: number,
    size: number,
    firsts: number,
  ): void => {
    // Even with all the rest, a sentence that was left out would still fit.
    if (room - wordsFrom[at] >= shortestLeftOut) return;
    if (at === sentences.length) {
      masks.push(mask);
      tallies.push([...coverage.counts(base), size > 0 ? firsts / size : 0]);
      return;
    }
    const { words, isFirst } = sentences[at];
    if (words <= room) {
      coverage.change(slots[at], 1);
      extend(at + 1, mask | (1 << at), room - words, shortestLeftOut, size + 1, firsts + Number(isFirst));
      coverage.change(slots[at], -1);
    }
    extend(at + 1, mask, room, Math.min(shortestLeftOut, words), size, firsts);
  };
  extend(0, 0, budget, Infinity, 0, 0);

  const coefficients = normalizedCoefficients(tallies);
  const scores = tallies.map((tally) => globalScore(tally, coefficients));
  const best = scores.reduce((leader, score, at) => (score > scores[leader] + TIE ? at : leader), 0);
  return sentences.filter((_, at) => masks[best] & (1 << at));
}

/** Something that a combination earns once: a lemma on one criterion's list, or that lemma's role. */
interface Slot {
  readonly criterion: number;
  readonly worth: number;
  /** How many of the combination's sentences fill it. */
  holders: number;
}

/** The lemma counts of a combination, kept up to date as sentences come and go. */
class Coverage {
  readonly #lists: LemmaLists;
  readonly #slots = new Map<string, Slot>();
  readonly #counts: number[] = LEMMA_CRITERIA.map(() => 0);

  constructor(lists: LemmaLists) {
    this.#lists = lists;
  }

  slotsOf({ lemmas }: Candidate): Slot[] {
    return LEMMA_CRITERIA.flatMap((name, criterion) =>
      [...lemmas]
        .filter(([lemma]) => this.#lists[name].has(lemma))
        .flatMap(([lemma, hasRole]) => [
          this.#slot(`${name} word ${lemma}`, criterion, 1),
          ...(hasRole ? [this.#slot(`${name} role ${lemma}`, criterion, ROLE_WEIGHT - 1)] : []),
        ]),
    );
  }

  change(slots: readonly Slot[], step: 1 | -1): void {
    for (const slot of slots) {
      const wasEmpty = slot.holders === 0;
      slot.holders += step;
      if (wasEmpty || slot.holders === 0) this.#counts[slot.criterion] += step * slot.worth;
    }
  }

  /** In the order of `LEMMA_CRITERIA`, less those of `base`. */
  counts(base?: readonly number[]): number[] {
    return this.#counts.map((count, at) => count - (base?.[at] ?? 0));
  }

  #slot(key: string, criterion: number, worth: number): Slot {
    const slot = this.#slots.get(key) ?? { criterion, worth, holders: 0 };
    this.#slots.set(key, slot);
    return slot;
  }
}
