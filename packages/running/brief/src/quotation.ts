import { splitSentences } from "@mas/parser";
import { assembleSummary, countWords, type Document, type RawSentence, type Summary } from "@mas/tree";

/** Whole sentences, since a cut could turn a correction round: all the `needed`, and the `wanted` while they fit. */
export function quotation(
  document: Document,
  needed: readonly RawSentence[],
  wanted: readonly RawSentence[],
  words: number,
): Summary | undefined {
  const chosen = [...needed];
  for (const sentence of wanted) {
    if (chosen.length > 0 && countWords([...chosen, sentence].map(({ text }) => text).join(" ")) > words)
      break;
    chosen.push(sentence);
  }
  if (chosen.length === 0) return undefined;
  return assembleSummary({
    method: "quotation",
    status: "heuristic",
    gap: 0,
    documents: [document],
    sentenceCount: { total: splitSentences([document]).length, considered: needed.length + wanted.length },
    sentences: chosen.map(({ text, start, end }) => {
      const source = { document: document.id, start, end, text };
      return {
        text: text.replace(/\s+/g, " "),
        source,
        kept: [[start, end]],
        edits: [],
        rules: [],
        scores: {},
      };
    }),
  });
}
