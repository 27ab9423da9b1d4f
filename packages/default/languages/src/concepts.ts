import { annotationOf, type Reading, sumOf } from "@mas/experts";
import { copies } from "@mas/facts";
import { termsIn } from "@mas/text";
import { type Concept, isWordlike, type Occurrence, type RawSentence } from "@mas/tree";
import { groups } from "d3-array";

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

interface Use extends Occurrence {
  readonly key: string;
}

/** A sentence's terms, and its pairs of neighbouring words of which one at least is a term. */
export function usesIn({ id: sentence, tokens }: RawSentence, language: string): Use[] {
  const terms = tokens.map(({ text }) => termsIn(language)(text));
  const keys = tokens.map(({ text }, at) => isWordlike(text) && (terms[at] || text.toLowerCase()));
  return terms.flatMap((term, at) => [
    ...(term ? [{ key: term, sentence, tokens: [at] }] : []),
    ...(keys[at] && keys[at + 1] && (term || terms[at + 1])
      ? [{ key: `${keys[at]} ${keys[at + 1]}`, sentence, tokens: [at, at + 1] }]
      : []),
  ]);
}

/** Weighs terms and pairs by how many independent sources use them, how early and how often. The heaviest is first. */
export function countedConcepts(reading: Reading, language: string): (Concept & Pick<Use, "key">)[] {
  const { sourceOf } = annotationOf(reading, copies);
  const { sentences } = reading;
  const weightOf = (uses: readonly Use[]): number => {
    const bySource = groups(uses, ({ sentence }) => sourceOf.get(sentences[sentence].document));
    const agreement = sumOf(bySource, ([, own]) => {
      const earliness = (1 - LATE_USE) / (1 + sentences[own[0].sentence].index / HALF_WEIGHT_SENTENCES);
      return LATE_USE + earliness + PER_DOUBLED_USE * Math.log2(own.length);
    });
    return agreement ** AGREEMENT_POWER * (uses[0].tokens.length === 1 ? WORD_SHARE : 1);
  };
  const textOf = ({ sentence, tokens: [first, last = first] }: Use): string => {
    const { text, start, tokens } = sentences[sentence];
    return text.slice(tokens[first].start - start, tokens[last].end - start);
  };
  const all = sentences.flatMap((sentence) => usesIn(sentence, language));
  const concepts = groups(all, ({ key }) => key)
    .map(([key, uses]) => ({ key, text: textOf(uses[0]), occurrences: uses, weight: weightOf(uses) }))
    .sort((a, b) => b.weight - a.weight);
  return scaled(concepts);
}

export function scaled<Own extends Concept>(heaviestFirst: readonly Own[]): Own[] {
  const top = sumOf(heaviestFirst.slice(0, TOP.count), ({ weight }) => weight);
  return heaviestFirst.map((concept) => ({ ...concept, weight: (concept.weight * TOP.sum) / top }));
}

/** Lighter ones slow the solver and add nothing. */
export function heaviest<Own extends Concept>(heaviestFirst: readonly Own[], { words }: Reading): Own[] {
  return heaviestFirst.slice(0, 5 * Math.max(100, words));
}
