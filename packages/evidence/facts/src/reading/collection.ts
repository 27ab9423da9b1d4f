import { annotationOf, type Reading } from "@mas/experts";
import { perWord, wordTableOf } from "@mas/text";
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

/** A sentence, as the words and amounts in it. */
export class Line {
  readonly collection: Collection;
  readonly sentence: RawSentence;
  readonly article: Article;
  /** Each once. */
  readonly terms: readonly number[];
  readonly hasNumber: boolean;
  /** It has a word such as "retracted" or "wrong". */
  readonly mayRetract: boolean;
  #words: readonly Word[] | undefined;
  #amounts: readonly Amount[] | undefined;

  constructor(
    collection: Collection,
    sentence: RawSentence,
    article: Article,
    words: Word[],
    terms: number[],
  ) {
    this.collection = collection;
    this.sentence = sentence;
    this.article = article;
    this.terms = terms;
    this.hasNumber = words.some(({ number }) => number);
    this.mayRetract = words.some(({ cue }) => cue === "retraction");
    this.#words = this.hasNumber ? words : undefined;
  }

  /** Those of a sentence with no number are kept only from their first use: in a large input, most have none. */
  get words(): readonly Word[] {
    this.#words ??= this.collection.wordsIn(this.sentence);
    return this.#words;
  }

  /** Read on first use, since that is slow and most are never compared. */
  get amounts(): readonly Amount[] {
    this.#amounts ??= this.hasNumber ? findAmounts(this.words) : [];
    return this.#amounts;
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
  readonly sourceCount: number;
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
    this.wordsIn = (sentence) => table.wordsIn(sentence).map(wordOf);
    // Every term has its number before the tables below are sized.
    for (const sentence of reading.known) table.wordsIn(sentence);
    for (const word of table.words) wordOf(word);
    const { keys } = termIndex;
    const [counts, capitals, lastLine] = [0, 1, 2].map(() => new Int32Array(keys.length));
    const used: number[] = [];
    const terms: number[] = [];
    let lineCount = 0;
    const read = (sentence: RawSentence, article: Article): Line => {
      const words = this.wordsIn(sentence);
      let termCount = 0;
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
          terms[termCount++] = term;
          if (counts[term]++ === 0) used.push(term);
        }
      }
      const line = new Line(this, sentence, article, words, terms.slice(0, termCount));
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

const articleTerms = new WeakMap<Article, Set<number>>();

/** An article's terms, gathered on first use: in a large input, most articles are never asked for theirs. */
export function termsIn(article: Article): ReadonlySet<number> {
  let terms = articleTerms.get(article);
  if (!terms) {
    terms = new Set();
    for (const line of article.lines) for (const term of line.terms) terms.add(term);
    articleTerms.set(article, terms);
  }
  return terms;
}

function emptyArticle(document: Document, source: number): Article {
  const { day, moment } = datingOf(document);
  return { day, moment, document, source, lines: [] };
}
