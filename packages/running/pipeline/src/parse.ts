import type { Parser, RawSentence, Sentence } from "@mas/tree";
import type { ProgressOptions } from "./options.js";
import { report } from "./stages.js";

/** Sentences parsed between two reports of progress. */
const BATCH = 100;

function isParsed(sentence: RawSentence): sentence is Sentence {
  return "tree" in sentence;
}

/** Parses those that have no tree yet. */
export async function parse(
  sentences: readonly RawSentence[],
  parser: Parser,
  options: ProgressOptions,
): Promise<Sentence[]> {
  const waiting = sentences.filter((sentence) => !isParsed(sentence));
  const parsed = new Map<number, Sentence>();
  for (let done = 0; done < waiting.length; done += BATCH) {
    await report(options, "parse", done, waiting.length);
    const batch = await parser.parse(waiting.slice(done, done + BATCH), { signal: options.signal });
    for (const sentence of batch) parsed.set(sentence.id, sentence);
  }
  return sentences.map((sentence) => parsed.get(sentence.id) ?? (sentence as Sentence));
}

/** For a recipe that looks at no tree. */
export function withFlatTree(sentence: RawSentence): Sentence {
  const tokens = sentence.tokens.map((token) => ({ ...token, tag: "X", lemma: token.text.toLowerCase() }));
  const children = tokens.map((_, start) => ({ label: "X", start, end: start + 1, children: [] }));
  return { ...sentence, tokens, tree: { label: "X", start: 0, end: tokens.length, children }, confidence: 0 };
}
