import { isMonth, isNegation, isSpeechVerb, isStopWord, isTimeWord, isWeekday, stem } from "@mas/text";
import { isWordlike } from "@mas/tree";
import { CUE_OF, type Cue, OUTCOME_OF, type Outcome, PEOPLE, SIGNS } from "./cues.js";
import { numberIn, type Range, VAGUE } from "./numbers.js";
import { commonStem } from "./synonyms.js";
import { baseOf, type VerbForm, verbForm } from "./verbs.js";

/** What can be told of a token from its letters alone. Equal tokens share one. */
export interface Word {
  /** In lower case. */
  readonly text: string;
  /** The `keyOf` of the whole token, even if it is a compound. For a stop word, the word itself. */
  readonly key: string;
  /** The numbers of its terms: none for a stop word, and several for a compound. */
  readonly terms: readonly number[];
  readonly isCapitalized: boolean;
  readonly isSpeech: boolean;
  readonly isNegation: boolean;
  readonly isTime: boolean;
  /** A weekday or a month. */
  readonly isDay: boolean;
  readonly verb: VerbForm | undefined;
  readonly number: Range | undefined;
  readonly outcome: Outcome | undefined;
  readonly cue: Cue | undefined;
  /** What a figure counts if this is its noun or sign: a stem or a sign, and empty for people. */
  readonly unit: string;
  /** The `countCode` of a figure that goes with it. */
  readonly counted: number;
}

/** Empty past either end. */
export function textAt(words: readonly Word[], at: number): string {
  return at >= 0 && at < words.length ? words[at].text : "";
}

/** An index with more words than this serves the input that filled it, and no later one. */
const MAX_SHARED_WORDS = 50_000;
let shared: TermIndex | undefined;

/** Most words of one input are in the next, so they share an index. No result depends on the numbers of terms. */
export function sharedTermIndex(): TermIndex {
  shared ??= new TermIndex();
  return shared;
}

/** Numbers terms. A term is a stem, an outcome or a value: "died" is "killed", and "twelve" is "12". */
export class TermIndex {
  /** Each term's key, which is the same from one input to the next. */
  readonly keys: string[] = [];
  readonly #terms = new Map<string, number>();
  readonly #words = new Map<string, Word>();

  wordOf(token: string): Word {
    let word = this.#words.get(token);
    if (!word) {
      word = this.#read(token);
      this.#words.set(token, word);
      if (shared === this && this.#words.size > MAX_SHARED_WORDS) shared = undefined;
    }
    return word;
  }

  #read(token: string): Word {
    const text = token.toLowerCase().replace("’", "'");
    const isCapitalized = token[0] !== text[0] && token[0] !== "’";
    const isSpeech = !isCapitalized && isSpeechVerb(text);
    const isDay = isMonth(token) || isWeekday(token);
    const number = numberIn(text);
    const isCompound = !number && text.includes("-");
    const terms: number[] = [];
    for (const part of isCompound ? token.split("-") : [token])
      if (isWordlike(part) && !isStopWord(part))
        terms.push(this.#termOf(keyOf(isCompound ? part.toLowerCase() : text)));
    const key = terms.length === 0 ? text : isCompound ? keyOf(text) : this.keys[terms[0]];
    const outcome = OUTCOME_OF.get(text);
    const noun = outcome || PEOPLE.test(text) ? "" : commonStem(stem(text));
    const unit = SIGNS.get(noun) ?? noun;
    return {
      text,
      key,
      terms: terms.slice(),
      isCapitalized,
      isSpeech,
      isNegation: isNegation(text),
      isTime: isTimeWord(token),
      isDay,
      verb: isCapitalized ? undefined : (verbForm(text) ?? (isSpeech ? "past" : undefined)),
      number,
      outcome,
      cue: isDay ? undefined : CUE_OF.get(text),
      unit,
      counted: countCode({ outcome, unit }),
    };
  }

  #termOf(key: string): number {
    if (!this.#terms.has(key)) this.#terms.set(key, this.keys.push(key) - 1);
    return this.#terms.get(key) as number;
  }
}

/** A hash of what a figure counts: its outcome, or else its unit. */
export function countCode({ outcome, unit }: Pick<Word, "outcome" | "unit">): number {
  const name = outcome ?? unit;
  let code = 0;
  for (let at = 0; at < name.length; at++) code = (31 * code + name.charCodeAt(at)) & 0xffffff;
  return code;
}

/** The same for words in lower case that news uses alike: "died" and "toll", "quit" and "resigned", "twelve" and "12". */
export function keyOf(word: string): string {
  const number = VAGUE.has(word) ? undefined : numberIn(word);
  return number
    ? `${number[0]}`
    : (OUTCOME_OF.get(word) ?? commonStem(stem(baseOf(word).replaceAll(".", ""))));
}
