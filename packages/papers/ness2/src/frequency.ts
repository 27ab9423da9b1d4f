import { tally } from "@mas/tree";

/** One sentence's words, as lemmas or as stems. */
export interface Terms {
  readonly document: string;
  readonly terms: readonly string[];
}

/** §2.2: 6 of 10 articles. */
const HIGH_SHARE = 0.6;
/** A large or mixed pile has few lemmas in that share of its articles. The floor sinks until this many pass. */
const FEWEST_TERMS = 10;

/** The terms of high document frequency. A lone document's sentences stand in for documents. */
export function frequentTerms(sentences: readonly Terms[]): Set<string> {
  const isLone = sentences.every(({ document }) => document === sentences[0].document);
  const units = new Map<string | number, Set<string>>();
  for (const [at, { document, terms }] of sentences.entries()) {
    const key = isLone ? at : document;
    const unit = units.get(key) ?? new Set();
    for (const term of terms) unit.add(term);
    units.set(key, unit);
  }
  const counts = tally([...units.values()].flatMap((unit) => [...unit]));
  const reachable = [...counts.values()].sort((a, b) => b - a)[FEWEST_TERMS - 1] ?? 0;
  const floor = Math.min(Math.ceil(HIGH_SHARE * units.size), Math.max(2, reachable));
  return new Set([...counts].flatMap(([term, count]) => (count >= floor ? [term] : [])));
}
