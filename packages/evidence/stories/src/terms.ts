import { remembered } from "@mas/experts";
import { isStopWord, stem, termsIn, tokensIn } from "@mas/text";

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** Numbers the stems of content words, from 0. */
export class StemIndex {
  readonly stems: string[] = [];
  readonly #numberOf = remembered((key: string) => this.stems.push(key) - 1);
  readonly #termOf = remembered((word: string) =>
    word.length > 1 && !isStopWord(word) ? this.#numberOf(stem(word)) : -1,
  );

  /** The term of each word in turn, with -1 for a stop word. */
  termsOf(text: string, language = "en"): number[] {
    if (language === "en") return (text.match(WORD) ?? []).map(this.#termOf);
    const stems = tokensIn(text, language).map((token) => termsIn(language)(token.text));
    // No term is shared between languages, so neither is a story.
    return stems.map((own) => (own ? this.#numberOf(`${own} ${language}`) : -1));
  }
}
