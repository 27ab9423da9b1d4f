import { isStopWord, stem } from "../../packages/base/text/src/index.js";
import { countWords, type RawSentence } from "../../packages/base/tree/src/index.js";

/** Lucene's defaults. */
const [K1, B] = [1.2, 0.75];

function termsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !isStopWord(word)).map(stem);
}

/** The baseline for passages: the best distinct sentences by BM25 on stems, for as long as any fits. */
export function bm25Passages(sentences: readonly RawSentence[], query: string, words: number): string {
  const texts = [...new Set(sentences.map(({ text }) => text))];
  const all = texts.map(termsOf);
  const meanLength = all.flat().length / all.length;
  const scores = all.map(() => 0);
  for (const term of new Set(termsOf(query))) {
    const counts = all.map((terms) => terms.filter((each) => each === term).length);
    const holders = counts.filter(Boolean).length;
    const rarity = Math.log(1 + (all.length - holders + 0.5) / (holders + 0.5));
    for (const [at, count] of counts.entries())
      scores[at] += (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * all[at].length) / meanLength));
  }
  let chosen = "";
  for (const at of [...texts.keys()].sort((a, b) => scores[b] - scores[a]))
    if (countWords(chosen) + countWords(texts[at]) <= words) chosen += ` ${texts[at]}`;
  return chosen;
}
