import type { Reading } from "@mas/experts";
import type { Concept, Occurrence } from "@mas/tree";
import type { Content } from "./content.js";
import type { Question } from "./questions.js";

/** A sentence that has the whole of a lone question is worth this many of the best sentence without it. */
const STRENGTH = 8;
/** A question whose words are this prominent only names the topic, which any summary covers. */
const TOPICAL = 0.4;
/** The power that shares a question's worth among sentences, so that the best match takes most. */
const SHARPNESS = 6;
const MAX_ANSWERS = 6;
/** The answer is likeliest near the words that were asked about: within about this many tokens. */
const REACH = 6;

/**
 * Concepts for the words of the sentences that best match each question. A pointed question puts all its
 * worth on one or two sentences. A broad one, which many sentences match, spreads it too thin to matter.
 */
export function answerConcepts(
  { sentences, query }: Reading,
  contents: readonly Content[],
  questions: readonly Question[],
  earlier: readonly Concept[],
): Concept[] {
  const worth = sentences.map(() => 0);
  for (const { weight, occurrences } of earlier) {
    for (const id of new Set(occurrences.map(({ sentence }) => sentence))) worth[id] += weight;
  }
  const unit = worth.reduce((a, b) => Math.max(a, b), 0) || 1;

  const prominence = prominenceOf(earlier, contents);

  return questions.flatMap((question) => {
    const { matches } = question;
    const ranked = [...matches.keys()]
      .filter((id) => matches[id] > 0)
      .sort((a, b) => matches[b] - matches[a] || worth[b] - worth[a]);
    const total = ranked.reduce((sum, id) => sum + matches[id] ** SHARPNESS, 0);
    const topical = [...question.stems].reduce((sum, [word, share]) => sum + share * prominence(word), 0);
    const novelty = Math.max(0, 1 - topical / TOPICAL) ** 2;
    // The parts of a long query describe a topic more than they ask.
    const prize = (STRENGTH * novelty * unit * matches[ranked[0]] ** 2) / query.length;
    const found = new Map<string, { text: string; weight: number; occurrences: Occurrence[] }>();
    for (const id of ranked.slice(0, MAX_ANSWERS)) {
      const { tokens } = sentences[id];
      const attention = attentionOver(contents[id], question, (at) => question.kind?.test(tokens[at].text));
      for (const [at, share] of attention) {
        const key = contents[id][at].join(" ");
        const concept = found.get(key) ?? { text: tokens[at].text, weight: 0, occurrences: [] };
        concept.weight += (prize * share * matches[id] ** SHARPNESS) / total;
        concept.occurrences.push({ sentence: id, tokens: [at] });
        found.set(key, concept);
      }
    }
    return [...found.values()].filter(({ weight }) => weight > 0);
  });
}

/** From 0 to 1: the weight of the heaviest concept that has the stem, against the heaviest of all. */
function prominenceOf(concepts: readonly Concept[], contents: readonly Content[]): (word: string) => number {
  const heaviest = new Map<string, number>();
  for (const { weight, occurrences } of concepts) {
    const [first] = occurrences;
    for (const word of first?.tokens.flatMap((token) => contents[first.sentence][token]) ?? [])
      heaviest.set(word, Math.max(weight, heaviest.get(word) ?? 0));
  }
  const top = concepts.reduce((most, { weight }) => Math.max(most, weight), 0) || 1;
  return (word) => (heaviest.get(word) ?? 0) / top;
}

/** A share for each content token, by position. */
function attentionOver(
  content: Content,
  { stems }: Question,
  isOfKind: (at: number) => boolean | undefined,
): Map<number, number> {
  const distances = content.map((words) => (words.some((word) => stems.has(word)) ? 0 : Infinity));
  for (let at = 1; at < content.length; at++) distances[at] = Math.min(distances[at], distances[at - 1] + 1);
  for (let at = content.length - 2; at >= 0; at--)
    distances[at] = Math.min(distances[at], distances[at + 1] + 1);
  const pulls = [...content.keys()]
    .filter((at) => content[at].length > 0)
    .map((at) => [at, (isOfKind(at) ? 2 : 1) / (1 + distances[at] / REACH)]);
  const total = pulls.reduce((sum, [, pull]) => sum + pull, 0);
  return new Map(pulls.map(([at, pull]) => [at, pull / total]));
}
