/** Table 1. Lost lemmas are subtracted. */
const COEFFICIENTS = { frequency: 45, topic: 15, new: 2, lost: -2, position: 20 } as const;

type Criterion = keyof typeof COEFFICIENTS;

export const LEMMA_CRITERIA = ["frequency", "topic", "new", "lost"] as const;

/** §2.2: a lemma that is a subject or an object counts three times. */
export const ROLE_WEIGHT = 3;

/** The lemmas that each criterion counts. */
export type LemmaLists = Readonly<Record<(typeof LEMMA_CRITERIA)[number], ReadonlySet<string>>>;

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

/** §2.2: the coefficient over the highest value that any candidate has on the criterion. */
export function normalizedCoefficient(criterion: Criterion, values: readonly number[]): number {
  const highest = values.reduce((most, value) => Math.max(most, value), 0);
  return highest > 0 ? COEFFICIENTS[criterion] / highest : 0;
}

/** What each criterion adds to a sentence's global score. One that no sentence meets is left out. */
type Scores = Readonly<Record<string, number>>;

/** Step 1 (§2.3): the best sentence first. Equal scores keep their order. */
export function rank<Item extends Candidate>(
  candidates: readonly Item[],
  lists: LemmaLists,
): (Item & { readonly scores: Scores })[] {
  const scored = candidates.map(() => ({ scores: {} as Record<string, number>, total: 0 }));
  for (const criterion of [...LEMMA_CRITERIA, "position"] as const) {
    const values = candidates.map(({ lemmas, isFirst }) =>
      criterion === "position" ? Number(isFirst) : countLemmas(lemmas, lists[criterion]),
    );
    const coefficient = normalizedCoefficient(criterion, values);
    if (coefficient === 0) continue;
    for (const [at, value] of values.entries()) {
      scored[at].scores[criterion] = value && coefficient * value;
      scored[at].total += coefficient * value;
    }
  }
  return [...candidates.keys()]
    .sort((a, b) => scored[b].total - scored[a].total)
    .map((at) => ({ ...candidates[at], scores: scored[at].scores }));
}

function countLemmas(lemmas: Candidate["lemmas"], list: ReadonlySet<string>): number {
  let count = 0;
  for (const [lemma, hasRole] of lemmas) if (list.has(lemma)) count += hasRole ? ROLE_WEIGHT : 1;
  return count;
}
