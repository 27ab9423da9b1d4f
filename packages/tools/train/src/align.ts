import type { Alignment } from "@mas/experts";
import { bigramsOf } from "@mas/text";
import type { RawToken, Sentence } from "@mas/tree";

/** One shared bigram is as often chance as reuse. */
const MIN_SHARED = 2;
/** The paper has about two aligned source sentences for each sentence of a reference. */
const MAX_SOURCES = 3;
/** A source counts if it shares nearly as many bigrams as the best one. */
const SHARE_OF_BEST = 0.7;

/** §3.3: pairs each reference sentence with the source sentences that share most bigrams with it. */
export function alignSentences(sources: readonly Sentence[], references: readonly Sentence[]): Alignment[] {
  const keysOf = (sentence: Sentence): Set<string> => new Set(bigramsOf(sentence).map(({ key }) => key));
  const sourceKeys = sources.map(keysOf);
  return references.flatMap((reference) => {
    const keys = [...keysOf(reference)];
    const ranked = sources
      .map((source, at) => ({ source, shared: keys.filter((key) => sourceKeys[at].has(key)).length }))
      .filter(({ shared }) => shared >= MIN_SHARED)
      .sort((a, b) => b.shared - a.shared);
    return ranked
      .slice(0, MAX_SOURCES)
      .filter(({ shared }) => shared >= SHARE_OF_BEST * ranked[0].shared)
      .map(({ source }) => ({ source, reference }));
  });
}

/**
 * Which tokens a shorter form keeps, or undefined if it is not the source with words deleted.
 * Of several ways to match it, this takes the one with the fewest cuts.
 */
export function alignCompression(
  source: readonly RawToken[],
  shorter: readonly RawToken[],
): boolean[] | undefined {
  interface Path {
    readonly at: number;
    readonly cuts: number;
    readonly before?: Path;
  }
  let paths: Path[] = [{ at: -1, cuts: 0 }];
  for (const { text } of shorter) {
    const previous = paths;
    paths = source.flatMap((token, at) => {
      if (token.text.toLowerCase() !== text.toLowerCase()) return [];
      const options = previous
        .filter((before) => before.at < at)
        .map((before): Path => ({ at, before, cuts: before.cuts + Number(before.at !== at - 1) }));
      return options.sort((a, b) => a.cuts - b.cuts).slice(0, 1);
    });
    // A shorter form may end with a full stop that the source lacks.
    if (paths.length === 0 && text === ".") paths = previous;
  }
  const [best] = paths.sort((a, b) => a.cuts - b.cuts);
  if (!best?.before) return undefined;
  const kept = source.map(() => false);
  for (let path = best; path.before; path = path.before) kept[path.at] = true;
  return kept;
}
