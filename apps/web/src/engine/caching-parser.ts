import type { Parser, RawSentence, Sentence } from "@mas/tree";

const BATCH = 24;
const CAPACITY = 20_000;

/**
 * Remembers parses from one run to the next. New sentences are parsed in batches, with a turn of the
 * event loop between them, because a worker hears of a cancellation only then.
 */
export function cachingParser(parser: Parser): Parser {
  const parses = new Map<string, Sentence>();
  return {
    split: (documents) => parser.split(documents),
    async parse(sentences, options) {
      if (parses.size > CAPACITY) parses.clear();
      const missing = sentences.filter((sentence) => !parses.has(keyOf(sentence)));
      for (let start = 0; start < missing.length; start += BATCH) {
        await new Promise((resolve) => setTimeout(resolve));
        options?.signal?.throwIfAborted();
        const batch = await parser.parse(missing.slice(start, start + BATCH), options);
        for (const sentence of batch) parses.set(keyOf(sentence), sentence);
      }
      return sentences.map((sentence) => {
        const { tokens, tree, confidence } = parses.get(keyOf(sentence)) as Sentence;
        return { ...sentence, tokens, tree, confidence };
      });
    },
  };
}

/** The place is part of the key: tokens hold offsets, and side tables need each sentence's own tree. */
function keyOf({ document, start, text }: RawSentence): string {
  return JSON.stringify([document, start, text]);
}
