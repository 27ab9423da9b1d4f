import type { Reading } from "@mas/experts";
import { chronological, nothingFits } from "@mas/pipeline";
import {
  assembleSummary,
  countWords,
  isWordlike,
  printSentence,
  type Summary,
  type SummarySentence,
} from "@mas/tree";
import { group } from "d3-array";

/** The opening sentences of the latest document. If its first is too long, it opens with the first that fits. */
export function lead({ documents, sentences, words }: Reading, most = Infinity): Summary {
  const worded = sentences.filter(({ text }) => isWordlike(text));
  const byDocument = group(worded, ({ document }) => document);
  for (const { id } of chronological(documents).reverse()) {
    const own = byDocument.get(id) ?? [];
    const chosen: SummarySentence[] = [];
    let left = words;
    for (const sentence of own) {
      const length = countWords(sentence.text);
      if (chosen.length === most || (length > left && chosen.length > 0)) break;
      if (length > left) continue;
      chosen.push({ ...printSentence(sentence), rules: [], scores: {} });
      left -= length;
    }
    if (chosen.length === 0) continue;
    const sentenceCount = { total: sentences.length, considered: own.length };
    return assembleSummary({ method: "lead", sentences: chosen, documents, sentenceCount });
  }
  throw nothingFits(words);
}
