import { isStopWord, stem } from "@mas/text";
import { type Forest, isWordlike, type RawSentence } from "@mas/tree";

/** A word this many tokens into a lead counts half: what comes late is background. */
const HALF_WEIGHT_TOKENS = 12;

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

/** Later stories recall the main event. The lead that tells it opens with what the other leads mention. */
export function mainEvent(
  forests: readonly Forest[],
  shares: ReadonlyMap<string, number>,
  documentCount: number,
): Forest | undefined {
  const shareOfOthers = (word: string): number => Math.max(0, (shares.get(word) ?? 0) - 1 / documentCount);
  const centrality = ({ sentence }: Forest): number =>
    sentence.tokens
      .map(({ text }) => (isWordlike(text) && !isStopWord(text) ? stem(text) : ""))
      .map((word, at, words) =>
        words.indexOf(word) === at ? shareOfOthers(word) ** 2 / (1 + (at / HALF_WEIGHT_TOKENS) ** 2) : 0,
      )
      .reduce((sum, value) => sum + value, 0);
  return forests
    .filter(({ sentence }) => sentence.index === 0)
    .map((forest) => ({ forest, value: centrality(forest) }))
    .sort((a, b) => b.value - a.value)[0]?.forest;
}
