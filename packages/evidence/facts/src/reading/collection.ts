import { annotationOf, perObject, type Reading } from "@mas/experts";
import { IntegerList, perWord, wordTableOf } from "@mas/text";
import type { Document, RawSentence } from "@mas/tree";
import { copies } from "../copies.js";
import { type Amount, findAmounts } from "../figures/find.js";
import { type Dating, datingOf } from "./time.js";
import { sharedTermIndex, type Word } from "./words.js";

/** For each common term, by key: the percentage of news stories that have it. */
export type Commonness = Readonly<Record<string, number>>;

export interface Article extends Dating {
  readonly document: Document;
  /** Shared by wire copies. */
  readonly source: number;
  readonly lines: Line[];
}

/** An amount where it stands. */
export interface Mention extends Amount {
  readonly line: Line;
}

/** A sentence, as the words and amounts in it. They are read on first use, since in a large input few are compared. */
export class Line {
  readonly collection: Collection;
  readonly sentence: RawSentence;
  readonly article: Article;
  /** Its terms lie in the collection's `packed` from `start` up to `end`. If it has a number, its words' `counted` follow. */
  readonly start: number;
  readonly end: number;
  readonly #countedEnd: number;
  #words: readonly Word[] | undefined;
  #amounts: readonly Mention[] | undefined;

  constructor(collection: Collection, sentence: RawSentence, article: Article, places: readonly number[]) {
    this.collection = collection;
    this.sentence = sentence;
    this.article = article;
    this.start = places[0];
    this.end = places[1];
    this.#countedEnd = places[2];
  }

  /** Each once. */
  get terms(): Int32Array {
    return this.collection.packed.subarray(this.start, this.end);
  }

  get words(): readonly Word[] {
    this.#words ??= this.collection.wordsIn(this.sentence).slice();
    return this.#words;
  }

  get amounts(): readonly Mention[] {
    this.#amounts ??=
      this.#countedEnd > this.end
        ? findAmounts(this.words).map((amount) => Object.assign(amount, { line: this }))
        : [];
    return this.#amounts;
  }

  /** Whether it has a number, and a word that gives this `countCode`. If not, its amounts need not be read. */
  mayCount(code: number): boolean {
    const { packed } = this.collection;
    for (let at = this.end; at < this.#countedEnd; at++) if (packed[at] === code) return true;
    return false;
  }
}

/** Sentences that are added to the count, so that a term which all of a tiny input shares keeps some weight. */
const PRIOR_SENTENCES = 40;

/** The input, read once, with what is known of each term. */
export class Collection {
  readonly articles: readonly Article[];
  readonly lines: readonly Line[];
  /** What the user has seen already. Each document is a source of its own. */
  readonly known: readonly Line[];
  /** The lines that have a word such as "retracted" or "wrong". */
  readonly retracting: Line[] = [];
  readonly sourceCount: number;
  /** What is kept of every line, one after another. */
  readonly packed: Int32Array;
  /** By term: its rarity in this input, and in news at large. */
  readonly weights: Float32Array;
  readonly generalWeights: Float32Array;
  /** By term: whether it is mostly written with a capital. */
  readonly isName: Uint8Array;
  readonly wordsIn: (sentence: RawSentence) => Word[];

  constructor(reading: Reading, commonness: Commonness) {
    const { sources, sourceOf } = annotationOf(reading, copies);
    const [table, termIndex] = [wordTableOf(reading), sharedTermIndex()];
    const wordOf = perWord(({ text }) => termIndex.wordOf(text));
    this.wordsIn = (sentence) => {
      // Not `map`: its arrays change their inner kind once V8 optimizes it, which discards the code of all that reads them.
      const words: Word[] = [];
      for (const word of table.wordsIn(sentence)) words.push(wordOf(word));
      return words;
    };
    // Every term has its number before the tables below are sized.
    for (const sentence of reading.known) table.wordsIn(sentence);
    for (const word of table.words) wordOf(word);
    const { keys } = termIndex;
    const [counts, capitals, lastLine] = [0, 1, 2].map(() => new Int32Array(keys.length));
    const used: number[] = [];
    const packed = new IntegerList();
    let lineCount = 0;
    const read = (sentence: RawSentence, article: Article): Line => {
      const words = this.wordsIn(sentence);
      const start = packed.length;
      lineCount++;
      for (let at = 0; at < words.length; at++) {
        const { terms: parts, isCapitalized, isTime } = words[at];
        // A capital that opens a sentence or a quotation says nothing.
        const opens = isCapitalized && (at === 0 || words[at - 1].text === '"' || words[at - 1].text === "“");
        if (parts.length > 0 && !opens) capitals[parts[0]] += isCapitalized && !isTime ? 1 : -1;
        for (let part = 0; part < parts.length; part++) {
          const term = parts[part];
          if (lastLine[term] === lineCount) continue;
          lastLine[term] = lineCount;
          packed.push(term);
          if (counts[term]++ === 0) used.push(term);
        }
      }
      const end = packed.length;
      if (words.some(({ number }) => number)) for (const { counted } of words) packed.push(counted);
      const line = new Line(this, sentence, article, [start, end, packed.length]);
      if (lineCount <= reading.sentences.length && words.some(({ cue }) => cue === "retraction"))
        this.retracting.push(line);
      article.lines.push(line);
      return line;
    };
    const articles = new Map(
      reading.documents.map((document) => [
        document.id,
        emptyArticle(document, sourceOf.get(document.id) ?? -1),
      ]),
    );
    this.articles = [...articles.values()];
    this.sourceCount = sources.length;
    this.lines = reading.sentences.map((sentence) =>
      read(sentence, articles.get(sentence.document) as Article),
    );
    const seen = new Map<string, Article>();
    this.known = reading.known.map((sentence) => {
      const id = sentence.document;
      if (!seen.has(id)) seen.set(id, emptyArticle({ id, text: "" }, sources.length + seen.size));
      return read(sentence, seen.get(id) as Article);
    });

    this.packed = packed.toArray();
    this.weights = new Float32Array(keys.length);
    this.generalWeights = new Float32Array(keys.length);
    this.isName = new Uint8Array(keys.length);
    for (const term of used) {
      const key = keys[term];
      this.weights[term] = Math.log((lineCount + PRIOR_SENTENCES) / (counts[term] + 1));
      this.generalWeights[term] = Math.log(150 / (Object.hasOwn(commonness, key) ? commonness[key] : 4));
      this.isName[term] = Number(capitals[term] > 0);
    }
  }
}

/** An article's terms, gathered on first use: in a large input, most articles are never asked for theirs. */
export const termsIn: (article: Article) => ReadonlySet<number> = perObject(({ lines }) => {
  const terms = new Set<number>();
  for (const line of lines) for (const term of line.terms) terms.add(term);
  return terms;
});

function emptyArticle(document: Document, source: number): Article {
  const { day, moment } = datingOf(document);
  return { day, moment, document, source, lines: [] };
}
