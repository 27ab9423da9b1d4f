import type { Cluster } from "@mas/experts";
import { isStopWord, stem } from "@mas/text";
import { type Concept, headToken, isWordlike, type RawSentence, type Sentence } from "@mas/tree";

/** A word this many tokens into a lead counts half: what comes late is background. */
const HALF_WEIGHT_TOKENS = 12;
const NEARLY_BEST = 0.9;
/** A good sentence earns about 3. */
const MAIN_EVENT_WEIGHT = 0.5;

/** For each stem, the share of the documents whose first sentence has it. */
export function sharesOfLeads(sentences: readonly RawSentence[]): Map<string, number> {
  const leads = sentences.filter(({ index }) => index === 0);
  const counts = new Map<string, number>();
  for (const { tokens } of leads) {
    for (const word of new Set(tokens.map(({ text }) => stem(text))))
      counts.set(word, 1 + (counts.get(word) ?? 0));
  }
  return new Map([...counts].map(([word, count]) => [word, count / leads.length]));
}

/**
 * Later stories recall the main event. A lead that tells it opens with what the other leads mention, and the
 * summary is rewarded for having one.
 */
export function mainEvent(
  { forests, documents, known }: Cluster,
  shares: ReadonlyMap<string, number>,
): Concept[] {
  // A reader who knows the story wants its news, not its start.
  if (known.length > 0) return [];
  const shareOfOthers = (word: string): number => Math.max(0, (shares.get(word) ?? 0) - 1 / documents.length);
  const centrality = (sentence: Sentence): number =>
    sentence.tokens
      .map(({ text }) => (isWordlike(text) && !isStopWord(text) ? stem(text) : ""))
      .map((word, at, words) =>
        words.indexOf(word) === at ? shareOfOthers(word) ** 2 / (1 + (at / HALF_WEIGHT_TOKENS) ** 2) : 0,
      )
      .reduce((sum, value) => sum + value, 0);
  const leads = forests.map(({ sentence }) => sentence).filter(({ index }) => index === 0);
  const centralities = leads.map(centrality);
  const best = Math.max(...centralities);
  const occurrences = leads
    .filter((_, at) => centralities[at] >= NEARLY_BEST * best)
    .map(({ id, tree }) => ({ sentence: id, tokens: [headToken(tree)] }));
  return occurrences.length > 0 ? [{ text: "the main event", weight: MAIN_EVENT_WEIGHT, occurrences }] : [];
}
