import { mean } from "./statistics.js";
import { sumTer, type TerScore, terOfWords } from "./ter.js";
import { cutLines, tokenize } from "./tokens.js";

/** The last columns of Woodsend and Lapata's Table 4. */
export interface RewriteStatistics {
  /** Of each summary sentence against its source sentence. */
  readonly ter: TerScore;
  readonly sentences: number;
  /** The mean of a sentence's words over its source's: 1 when nothing is cut. */
  readonly compression: number;
  /** The share of sentences whose words differ from their source's. */
  readonly modified: number;
}

export interface SourcedSummary {
  /** One sentence a line. */
  readonly summary: string;
  /** Every sentence of the documents that it summarizes. */
  readonly sources: readonly string[];
}

/** How far the summaries depart from their sources. Letter case and punctuation do not count as changes. */
export function rewriteStatistics(summaries: readonly SourcedSummary[]): RewriteStatistics {
  return statisticsOf(summaries.flatMap(({ summary, sources }) => rewriteScorer(sources)(summary)));
}

export function statisticsOf(scores: readonly TerScore[]): RewriteStatistics {
  return {
    ter: sumTer(scores),
    sentences: scores.length,
    compression: mean(scores.map((score) => 1 + (score.insertions - score.deletions) / score.referenceWords)),
    modified: mean(scores.map((score) => Math.sign(score.edits))),
  };
}

/** Scores each sentence of a summary against the source sentence that is closest to it. */
export function rewriteScorer(sources: readonly string[]): (summary: string) => TerScore[] {
  const candidates = sources.map(wordsOf).filter((words) => words.length > 0);
  if (candidates.length === 0) return () => [];
  return (summary) =>
    cutLines(summary)
      .map(wordsOf)
      .filter((words) => words.length > 0)
      .map((words) => terOfWords(words, closest(words, candidates)));
}

function wordsOf(sentence: string): string[] {
  return tokenize(sentence, { unicode: true, stem: false }).flat();
}

/**
 * The shortest of the candidates that hold the most of the words and of their pairs. The fewest edits
 * would be a poor guide: a heavily cut sentence is closer to any short sentence than to its source.
 */
function closest(words: readonly string[], candidates: readonly string[][]): string[] {
  const placesOf = new Map<string, number[]>();
  for (const [at, word] of words.entries()) placesOf.set(word, [...(placesOf.get(word) ?? []), at]);
  let best = candidates[0];
  let most = -1;
  for (const candidate of candidates) {
    const held = new Set<number>();
    for (let at = 0; at < candidate.length; at++) {
      for (const place of placesOf.get(candidate[at]) ?? []) {
        held.add(place);
        if (place > 0 && words[place - 1] === candidate[at - 1]) held.add(words.length + place);
      }
    }
    if (held.size > most || (held.size === most && candidate.length < best.length)) {
      best = candidate;
      most = held.size;
    }
  }
  return best;
}
