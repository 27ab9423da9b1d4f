/** Table 1. Lost lemmas are subtracted. */
const COEFFICIENTS = { frequency: 45, topic: 15, new: 2, lost: -2, position: 20 } as const;

export type Criterion = keyof typeof COEFFICIENTS;

export const LEMMA_CRITERIA = ["frequency", "topic", "new", "lost"] as const;
/** The order of the values in a `Tally`. */
export const CRITERIA: readonly Criterion[] = [...LEMMA_CRITERIA, "position"];

/** §2.2: a lemma that is a subject or an object counts three times. */
export const ROLE_WEIGHT = 3;

/** The lemmas that each criterion counts. */
export type LemmaLists = Readonly<Record<(typeof LEMMA_CRITERIA)[number], ReadonlySet<string>>>;

/** A candidate's raw score on each of the `CRITERIA`. */
export type Tally = readonly number[];

/** What the criteria need to know of a sentence. */
export interface Candidate {
  readonly words: number;
  readonly isFirst: boolean;
  /** Its content lemmas, each with whether it is a subject or an object. */
  readonly lemmas: ReadonlyMap<string, boolean>;
}

/** `known` is absent when the summary is no update. */
export function lemmaLists(
  frequent: ReadonlySet<string>,
  topic: ReadonlySet<string>,
  known: ReadonlySet<string> | undefined,
): LemmaLists {
  return {
    frequency: frequent,
    topic,
    new: new Set(known ? [...frequent].filter((lemma) => !known.has(lemma)) : []),
    lost: new Set([...(known ?? [])].filter((lemma) => !frequent.has(lemma))),
  };
}

export function tallyOf({ lemmas, isFirst }: Candidate, lists: LemmaLists): Tally {
  const counts = LEMMA_CRITERIA.map((criterion) => {
    let count = 0;
    for (const [lemma, hasRole] of lemmas)
      if (lists[criterion].has(lemma)) count += hasRole ? ROLE_WEIGHT : 1;
    return count;
  });
  return [...counts, Number(isFirst)];
}

/** §2.2: each coefficient over the highest score that any candidate has on its criterion. */
export function normalizedCoefficients(tallies: readonly Tally[]): number[] {
  return CRITERIA.map((criterion, at) => {
    const highest = tallies.reduce((most, tally) => Math.max(most, tally[at]), 0);
    return highest > 0 ? COEFFICIENTS[criterion] / highest : 0;
  });
}

export function globalScore(tally: Tally, coefficients: readonly number[]): number {
  return tally.reduce((sum, count, at) => sum + count * coefficients[at], 0);
}

export interface Ranked<Item> {
  readonly candidate: Item;
  /** What each criterion adds to its global score. */
  readonly scores: Readonly<Record<string, number>>;
}

/** Step 1 (§2.3): the best sentence first. Equal scores keep their order. */
export function rank<Item extends Candidate>(candidates: readonly Item[], lists: LemmaLists): Ranked<Item>[] {
  const tallies = candidates.map((candidate) => tallyOf(candidate, lists));
  const coefficients = normalizedCoefficients(tallies);
  const totals = tallies.map((tally) => globalScore(tally, coefficients));
  const scoresOf = (tally: Tally): Record<string, number> =>
    Object.fromEntries(
      CRITERIA.flatMap((criterion, at) =>
        coefficients[at] ? [[criterion, tally[at] * coefficients[at] + 0]] : [],
      ),
    );
  return [...candidates.keys()]
    .sort((a, b) => totals[b] - totals[a])
    .map((at) => ({ candidate: candidates[at], scores: scoresOf(tallies[at]) }));
}
