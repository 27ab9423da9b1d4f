import type { Cluster } from "@mas/experts";
import type { Advice, Constraint, Forest, ForestNode, Occurrence, Repetition } from "@mas/tree";
import type { ActiveExpert } from "./active-experts.js";
import {
  type CreditedConcept,
  credited,
  type Surveys,
  weightedConcepts,
  withLaterConcepts,
} from "./concepts.js";

/** Each expert's table of scores, by the expert's name. */
export type ByExpert<Key> = ReadonlyMap<string, ReadonlyMap<Key, number>>;

/** All the experts' advice, with their weights applied. */
export interface CombinedAdvice {
  readonly concepts: readonly CreditedConcept[];
  readonly scores: ByExpert<ForestNode>;
  readonly openers: ByExpert<number>;
  /** The node scores that hold only with this sentence as the opener. */
  afterOpener(opener: Forest): ByExpert<ForestNode>;
  readonly repetitions: readonly (Repetition & { readonly expert: string })[];
  /** Node scores that come from no expert. */
  readonly preferences?: ReadonlyMap<ForestNode, number>;
  /** One without an expert is the user's. */
  readonly constraints: readonly (Constraint & { readonly expert?: string })[];
}

export function adviseAll(
  experts: readonly ActiveExpert[],
  cluster: Cluster,
  surveys: Surveys,
): CombinedAdvice {
  const surveyed = weightedConcepts(surveys);
  const answers = experts.map((expert) => ({ expert, advice: expert.advise(cluster, surveyed) }));
  const tablesOf = <Key>(pick: (advice: Advice) => ReadonlyMap<Key, number> | undefined): ByExpert<Key> => {
    const tables = new Map<string, Map<Key, number>>();
    for (const { expert, advice } of answers) {
      const table = pick(advice);
      if (table)
        tables.set(expert.name, new Map([...table].map(([key, score]) => [key, expert.scaled(score)])));
    }
    return tables;
  };
  const later = answers.flatMap(({ expert, advice }) => credited(expert, advice.concepts));
  return {
    concepts: printable(weightedConcepts(withLaterConcepts(surveys, later, cluster)), cluster),
    scores: tablesOf(({ scores }) => scores),
    openers: tablesOf(({ openers }) => openers),
    afterOpener: (opener) => tablesOf(({ afterOpener }) => afterOpener?.(opener)),
    repetitions: answers.flatMap(({ expert, advice: { repetitions = [] } }) =>
      repetitions.map(({ cost, words }) => ({ words, cost: expert.scaled(cost), expert: expert.name })),
    ),
    constraints: answers.flatMap(({ expert, advice: { constraints = [] } }) =>
      constraints.map((constraint) => ({ ...constraint, expert: expert.name })),
    ),
  };
}

/** Leaves out the occurrences that no summary can print: those with no forest, and those that an edit replaces. */
function printable(concepts: readonly CreditedConcept[], { forests }: Cluster): CreditedConcept[] {
  const editsOf = new Map(forests.map(({ sentence, edits }) => [sentence.id, edits]));
  const isPrintable = ({ sentence, tokens }: Occurrence): boolean =>
    editsOf
      .get(sentence)
      ?.every(({ start, end }) => tokens.every((token) => token < start || token >= end)) ?? false;
  return concepts.map((concept) => ({ ...concept, occurrences: concept.occurrences.filter(isPrintable) }));
}
