import type { Reading } from "@mas/experts";
import { chronological } from "@mas/pipeline";
import {
  assembleSummary,
  countWords,
  isWordlike,
  MasError,
  printSentence,
  type RawSentence,
  type Summary,
  type SummarySentence,
} from "@mas/tree";

/** The opening sentences of the latest document. If its first is too long, it opens with the first that fits. */
export function lead({ documents, sentences, words }: Reading, most = Infinity): Summary {
  const byDocument = new Map<string, RawSentence[]>(documents.map(({ id }) => [id, []]));
  for (const sentence of sentences.filter(({ text }) => isWordlike(text)))
    byDocument.get(sentence.document)?.push(sentence);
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
    return assembleSummary({
      method: "lead",
      status: "heuristic",
      gap: 0,
      sentences: chosen,
      documents,
      sentenceCount,
    });
  }
  throw new MasError(
    "budget",
    `No sentence fits in ${words} ${words === 1 ? "word" : "words"}. Allow more words.`,
  );
}
