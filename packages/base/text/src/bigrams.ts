import { isWordlike, type RawSentence } from "@mas/tree";
import { isStopWord, stem } from "./words.js";

export interface Bigram {
  /** The two stems, with a space between. */
  readonly key: string;
  /** The two words as the sentence writes them. */
  readonly text: string;
  /** Their positions in the sentence, always neighbours. */
  readonly tokens: readonly [number, number];
}

/** ICSI's concepts: each two words that stand side by side, unless both are stop words. */
export function bigramsOf({ tokens }: RawSentence): Bigram[] {
  const words = tokens.map(({ text }) =>
    isWordlike(text) ? { stem: stem(text), isStop: isStopWord(text) } : undefined,
  );
  const bigrams: Bigram[] = [];
  for (let at = 1; at < words.length; at++) {
    const left = words[at - 1];
    const right = words[at];
    if (!left || !right || (left.isStop && right.isStop)) continue;
    const gap = tokens[at - 1].end === tokens[at].start ? "" : " ";
    bigrams.push({
      key: `${left.stem} ${right.stem}`,
      text: tokens[at - 1].text + gap + tokens[at].text,
      tokens: [at - 1, at],
    });
  }
  return bigrams;
}
