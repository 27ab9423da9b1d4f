import { isStopWord, stem, termsIn, tokensIn } from "@mas/text";

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** Numbers the stems of content words, from 0. */
export class StemIndex {
  readonly stems: string[] = [];
  readonly #byStem = new Map<string, number>();
  readonly #byWord = new Map<string, number>();

  /** The term of each word in turn, with -1 for a stop word. */
  termsOf(text: string, language = "en"): number[] {
    if (language !== "en")
      return tokensIn(text, language).map((token) => this.#inLanguage(token.text, language));
    return (text.match(WORD) ?? []).map((word) => this.#byWord.get(word) ?? this.#add(word));
  }

  /** No term is shared between languages, so neither is a story. */
  #inLanguage(word: string, language: string): number {
    const own = termsIn(language)(word);
    return own ? this.#numberOf(`${own} ${language}`) : -1;
  }

  #numberOf(key: string): number {
    if (!this.#byStem.has(key)) this.#byStem.set(key, this.stems.push(key) - 1);
    return this.#byStem.get(key) as number;
  }

  #add(word: string): number {
    const term = word.length > 1 && !isStopWord(word) ? this.#numberOf(stem(word)) : -1;
    this.#byWord.set(word, term);
    return term;
  }
}
