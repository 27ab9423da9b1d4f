import type { Collection, Line } from "../reading/collection.js";
import type { Wording } from "../reading/wording.js";

/** The lines that share most with a wording, best first. Its own line is left out. */
export type Search = (wording: Wording, limit: number, maxVisits?: number) => Line[];

/** Below this cosine, two sentences almost never tell one fact. */
export const MIN_COSINE = 0.12;
/** A search follows the rarest terms until it has seen this many lines, so its cost does not grow with the input. */
const MAX_VISITS = 2000;

export function indexLines({ weights, packed }: Collection, lines: readonly Line[]): Search {
  if (lines.length === 0) return () => [];
  // The lines that have a term lie in `holders`, from `starts[term]` up to `starts[term + 1]`.
  const starts = new Int32Array(weights.length + 1);
  const norms = new Float32Array(lines.length);
  for (let at = 0; at < lines.length; at++) {
    for (let each = lines[at].start; each < lines[at].end; each++) {
      starts[packed[each]]++;
      norms[at] += weights[packed[each]] ** 2;
    }
  }
  for (let term = 1; term < starts.length; term++) starts[term] += starts[term - 1];
  const holders = new Int32Array(starts[starts.length - 1]);
  for (let at = lines.length - 1; at >= 0; at--)
    for (let each = lines[at].start; each < lines[at].end; each++) holders[--starts[packed[each]]] = at;
  const products = new Float32Array(lines.length);
  return (wording, limit, maxVisits = MAX_VISITS) => {
    const seen: number[] = [];
    let visitsLeft = maxVisits;
    for (const term of wording.terms.toSorted((a, b) => weights[b] - weights[a])) {
      for (let at = starts[term]; at < starts[term + 1] && visitsLeft > 0; at++, visitsLeft--) {
        if (products[holders[at]] === 0) seen.push(holders[at]);
        products[holders[at]] += weights[term] ** 2;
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
