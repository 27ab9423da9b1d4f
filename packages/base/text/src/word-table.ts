import { isWordlike, type RawSentence } from "@mas/tree";
import { IntegerList } from "./integer-list.js";
import { plain } from "./lexicon/list.js";
import { isStopWord, stem } from "./words.js";

/** What all the tokens of one spelling share. */
export interface Word {
  /** Its position in the table's `words`. */
  readonly id: number;
  readonly text: string;
  /** In lower case, with straight apostrophes. */
  readonly plain: string;
  readonly stem: string;
  /** Its stem's position in the table's `stems`. */
  readonly stemId: number;
  readonly isStop: boolean;
  /** Neither a stop word nor punctuation. */
  readonly isContent: boolean;
}

/** Numbers the words and stems of an input in the order in which they come, so that counts fit in typed arrays. */
export class WordTable {
  /** Both lists grow when the table is asked about a word that the input lacks. */
  readonly words: Word[] = [];
  readonly stems: string[] = [];
  readonly #byText = new Map<string, Word>();
  readonly #stemIds = new Map<string, number>();
  readonly #sentences: readonly RawSentence[];
  /** The word of every token of the input, and where each sentence starts among them. */
  readonly #ids: Int32Array;
  readonly #starts: Int32Array;

  constructor(sentences: readonly RawSentence[]) {
    const ids = new IntegerList();
    this.#sentences = sentences;
    this.#starts = new Int32Array(sentences.length + 1);
    for (let at = 0; at < sentences.length; at++) {
      const { tokens } = sentences[at];
      for (let token = 0; token < tokens.length; token++) ids.push(this.wordOf(tokens[token].text).id);
      this.#starts[at + 1] = ids.length;
    }
    this.#ids = ids.toArray();
  }

  wordOf(text: string): Word {
    return this.#byText.get(text) ?? this.#add(text);
  }

  /** Nothing, if no word of the table has this stem. */
  stemIdOf(wordStem: string): number | undefined {
    return this.#stemIds.get(wordStem);
  }

  /** One for each token. A sentence from elsewhere, such as a query, is looked up word by word. */
  wordsIn(sentence: RawSentence): Word[] {
    const own = this.#sentences[sentence.id];
    if (own?.document !== sentence.document || own.text !== sentence.text)
      return sentence.tokens.map(({ text }) => this.wordOf(text));
    const start = this.#starts[sentence.id];
    const found = new Array<Word>(this.#starts[sentence.id + 1] - start);
    for (let at = 0; at < found.length; at++) found[at] = this.words[this.#ids[start + at]];
    return found;
  }

  #add(text: string): Word {
    const [key, isStop] = [stem(text), isStopWord(text)];
    const stemId = this.#stemIds.get(key) ?? this.stems.push(key) - 1;
    this.#stemIds.set(key, stemId);
    const word = {
      id: this.words.length,
      text,
      plain: plain(text),
      stem: this.stems[stemId],
      stemId,
      isStop,
      isContent: !isStop && isWordlike(text),
    };
    this.words.push(word);
    this.#byText.set(text, word);
    return word;
  }
}

const tables = new WeakMap<readonly RawSentence[], WordTable>();

/** The one table of these sentences, which every expert and annotator shares. */
export function wordTableOf({ sentences }: { readonly sentences: readonly RawSentence[] }): WordTable {
  const table = tables.get(sentences) ?? new WordTable(sentences);
  tables.set(sentences, table);
  return table;
}

/** Makes `describe` run once for each word of one table. It must not give `undefined`. */
export function perWord<Value>(describe: (word: Word) => Value): (word: Word) => Value {
  const values: (Value | undefined)[] = [];
  return (word) => {
    // An array with large gaps would become a slow dictionary.
    while (values.length <= word.id) values.push(undefined);
    values[word.id] ??= describe(word);
    return values[word.id] as Value;
  };
}
