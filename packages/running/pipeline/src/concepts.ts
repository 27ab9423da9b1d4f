import type { Reading } from "@mas/experts";
import type { Concept } from "@mas/tree";
import { type ActiveExpert, withinRange } from "./active-experts.js";

/** A concept at its weight in the objective. */
export interface CreditedConcept extends Concept {
  /** The expert that gave it. */
  readonly expert: string;
  /** Each expert's part of the weight: its own expert's, and what another's factor added or took away. */
  readonly credits: Readonly<Record<string, number>>;
}

/** An expert's factors on the others' concepts, and how many of those concepts it had been shown. */
interface Factors {
  readonly expert: ActiveExpert;
  readonly shown: number;
  readonly table: ReadonlyMap<Concept, number>;
}

export interface Surveys {
  /** Before any factor. */
  readonly concepts: readonly CreditedConcept[];
  readonly factors: readonly Factors[];
  /** The ids of the sentences that must be considered. */
  readonly shortlist: ReadonlySet<number>;
  /** Each expert's table of the sentence that a sentence needs beside it. */
  readonly contexts: readonly ReadonlyMap<number, number>[];
}

export function credited(
  { name, scaled }: ActiveExpert,
  concepts: readonly Concept[] = [],
): CreditedConcept[] {
  return concepts.map(({ text, occurrences, weight: own }) => {
    const weight = scaled(own);
    return { text, occurrences, weight, expert: name, credits: { [name]: weight } };
  });
}

export function surveyAll(experts: readonly ActiveExpert[], reading: Reading): Surveys {
  let concepts: CreditedConcept[] = [];
  const factors: Factors[] = [];
  const shortlist = new Set<number>();
  const contexts: ReadonlyMap<number, number>[] = [];
  for (const expert of experts) {
    const survey = expert.survey(reading, concepts);
    if (survey.factors) factors.push({ expert, shown: concepts.length, table: survey.factors });
    concepts = [...concepts, ...credited(expert, survey.concepts)];
    for (const id of survey.shortlist ?? []) shortlist.add(id);
    if (survey.context) contexts.push(survey.context);
  }
  return withLaterConcepts({ concepts, factors, shortlist, contexts }, [], reading);
}

/** An expert that gives factors is asked again if others have given concepts that it has not seen. */
export function withLaterConcepts(
  surveys: Surveys,
  later: readonly CreditedConcept[],
  reading: Reading,
): Surveys {
  const concepts = [...surveys.concepts, ...later];
  const factors = surveys.factors.map((given): Factors => {
    const { expert } = given;
    const others = concepts.filter((concept) => concept.expert !== expert.name);
    if (others.length === given.shown) return given;
    return { expert, shown: others.length, table: expert.survey(reading, others).factors ?? new Map() };
  });
  return { ...surveys, concepts, factors };
}

/** The concepts with every factor applied. An expert's weight is the power to which its factors are raised. */
export function weightedConcepts({ concepts, factors }: Surveys): CreditedConcept[] {
  const applied = (concept: CreditedConcept): CreditedConcept => {
    let { weight } = concept;
    const credits = { ...concept.credits };
    for (const { expert, table } of factors) {
      const factor = table.get(concept);
      if (factor === undefined) continue;
      const changed = withinRange(weight * factor ** expert.weight, expert);
      credits[expert.name] = changed - weight;
      weight = changed;
    }
    return { ...concept, weight, credits };
  };
  return (factors.length > 0 ? concepts.map(applied) : concepts).filter(({ weight }) => weight > 0);
}
