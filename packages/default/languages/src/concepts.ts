import { annotationOf, type Reading } from "@mas/experts";
import { copies } from "@mas/facts";
import { termsIn } from "@mas/text";
import { type Concept, isWordlike, type Occurrence, type RawSentence } from "@mas/tree";

/** A word is counted again in its pairs. */
const WORD_SHARE = 0.3;
/** A source counts this much for a term that it first uses late, and 1 for a term of its first sentence. */
const LATE_USE = 0.4;
/** Of the rest, half is left after this many sentences. */
const HALF_WEIGHT_SENTENCES = 3;
const PER_DOUBLED_USE = 0.1;
/** Above 1, so that what two sources share outweighs two things that each has alone. */
const AGREEMENT_POWER = 1.5;
/** Weights are scaled so that the heaviest hundred have this sum, about as in English. */
const TOP = { count: 100, sum: 20 };

interface Use {
  readonly key: string;
  readonly tokens: readonly number[];
}

/** A sentence's terms, and its pairs of neighbouring words of which one at least is a term. */
export function usesIn({ tokens }: RawSentence, language: string): Use[] {
  const terms = tokens.map(({ text }) => termsIn(language)(text));
  const keys = tokens.map(({ text }, at) => isWordlike(text) && (terms[at] || text.toLowerCase()));
  return terms.flatMap((term, at) => [
    ...(term ? [{ key: term, tokens: [at] }] : []),
    ...(keys[at] && keys[at + 1] && (term || terms[at + 1])
      ? [{ key: `${keys[at]} ${keys[at + 1]}`, tokens: [at, at + 1] }]
      : []),
  ]);
}

/** Weighs terms and pairs by how many independent sources use them, how early and how often. The heaviest is first. */
export function countedConcepts(reading: Reading, language: string): (Concept & Pick<Use, "key">)[] {
  const { sourceOf } = annotationOf(reading, copies);
  const found = new Map<string, { text: string; occurrences: Occurrence[] }>();
  for (const sentence of reading.sentences) {
    for (const { key, tokens } of usesIn(sentence, language)) {
      const [{ start }, { end }] = [sentence.tokens[tokens[0]], sentence.tokens[tokens[tokens.length - 1]]];
      if (!found.has(key))
        found.set(key, {
          text: sentence.text.slice(start - sentence.start, end - sentence.start),
          occurrences: [],
        });
      found.get(key)?.occurrences.push({ sentence: sentence.id, tokens });
    }
  }
  const weightOf = (occurrences: readonly Occurrence[]): number => {
    const bySource = new Map<number | undefined, { first: number; count: number }>();
    for (const { sentence } of occurrences) {
      const { document, index } = reading.sentences[sentence];
      const { first = index, count = 0 } = bySource.get(sourceOf.get(document)) ?? {};
      bySource.set(sourceOf.get(document), { first, count: count + 1 });
    }
    let sum = 0;
    for (const { first, count } of bySource.values())
      sum +=
        LATE_USE + (1 - LATE_USE) / (1 + first / HALF_WEIGHT_SENTENCES) + PER_DOUBLED_USE * Math.log2(count);
    return sum ** AGREEMENT_POWER * (occurrences[0].tokens.length === 1 ? WORD_SHARE : 1);
  };
  const concepts = [...found]
    .map(([key, concept]) => ({ ...concept, key, weight: weightOf(concept.occurrences) }))
    .sort((a, b) => b.weight - a.weight);
  return scaled(concepts);
}

export function scaled<Own extends Concept>(heaviestFirst: readonly Own[]): Own[] {
  const top = heaviestFirst.slice(0, TOP.count).reduce((sum, { weight }) => sum + weight, 0);
  return heaviestFirst.map((concept) => ({ ...concept, weight: (concept.weight * TOP.sum) / top }));
}

/** Lighter ones slow the solver and add nothing. */
export function heaviest<Own extends Concept>(heaviestFirst: readonly Own[], { words }: Reading): Own[] {
  return heaviestFirst.slice(0, 5 * Math.max(100, words));
}
