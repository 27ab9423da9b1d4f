import { type Classifier, classify } from "@mas/experts";
import type { Concept, Kind } from "@mas/tree";
import type { Statement } from "./statements.js";
import { describeTerms, termsOf } from "./terms.js";

export interface KindModel {
  /** The chance that a person's summary has a term. */
  readonly terms: Classifier;
  /** The chance that a sentence deserves a place and can stand alone. */
  readonly lines: Classifier;
}

/** Only the kinds for which there are people's summaries to learn from have one. */
export type Model = Readonly<Partial<Record<Kind, KindModel>>>;

/** Terms with a lower chance are left out, since they would only slow the solver. */
const LEAST_CHANCE = 0.02;
/** Multiplies a pair's weight: a pair tells more than a word does, yet its chance of being in a summary is much lower. */
const PAIR_FACTOR = 3.5;

export function weighTerms(statements: readonly Statement[], classifier: Classifier): Concept[] {
  const terms = termsOf(statements);
  const chances = classify(classifier, describeTerms(terms, statements));
  return terms.flatMap(({ words, occurrences }, at) => {
    if (chances[at] < LEAST_CHANCE) return [];
    const weight = chances[at] * (words.length > 1 ? PAIR_FACTOR : 1);
    return [{ text: words.map(({ text }) => text).join(" "), weight, occurrences }];
  });
}
