import type { Collection, Line } from "../reading/collection.js";
import type { Wording } from "../reading/wording.js";

/** The lines that share most with a wording, best first. Its own line is left out. */
export type Search = (wording: Wording, limit: number, maxVisits?: number) => Line[];

/** Below this cosine, two sentences almost never tell one fact. */
export const MIN_COSINE = 0.12;
/** A search follows the rarest terms until it has seen this many lines, so its cost does not grow with the input. */
const MAX_VISITS = 2000;

export function indexLines({ weights }: Collection, lines: readonly Line[]): Search {
  const holders: number[][] = [];
  const norms = new Float32Array(lines.length);
  for (const [at, { terms }] of lines.entries()) {
    for (const term of terms) {
      holders[term] ??= [];
      holders[term].push(at);
      norms[at] += weights[term] ** 2;
    }
  }
  const products = new Float32Array(lines.length);
  return (wording, limit, maxVisits = MAX_VISITS) => {
    const seen: number[] = [];
    let visitsLeft = maxVisits;
    for (const term of wording.terms.toSorted((a, b) => weights[b] - weights[a])) {
      const held = holders[term] ?? [];
      for (let at = 0; at < held.length && visitsLeft > 0; at++, visitsLeft--) {
        if (products[held[at]] === 0) seen.push(held[at]);
        products[held[at]] += weights[term] ** 2;
      }
    }
    const found: { line: Line; cosine: number }[] = [];
    for (const at of seen) {
      const cosine = products[at] / Math.sqrt(norms[at] * wording.squares);
      if (cosine >= MIN_COSINE && lines[at] !== wording.line) found.push({ line: lines[at], cosine });
      products[at] = 0;
    }
    return found
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, limit)
      .map(({ line }) => line);
  };
}
