import { annotationOf, type Reading } from "@mas/experts";
import type { Document, RawSentence } from "@mas/tree";
import { copies } from "../copies.js";
import { type Amount, findAmounts } from "../figures/find.js";
import { type Dating, datingOf } from "./time.js";
import { TermIndex, type Word } from "./words.js";

/** For each common term, by key: the percentage of news stories that have it. */
export type Commonness = Readonly<Record<string, number>>;

export interface Article extends Dating {
  readonly document: Document;
  /** Shared by wire copies. */
  readonly source: number;
  readonly lines: Line[];
  readonly amounts: Amount[];
}

/** A sentence, as the words and amounts in it. */
export interface Line {
  readonly sentence: RawSentence;
  readonly article: Article;
  readonly words: readonly Word[];
  /** Each once. */
  readonly terms: readonly number[];
  readonly amounts: readonly Amount[];
}

/** The input, read once, with what is known of each term. */
export interface Collection {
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
  readonly keys: readonly string[];
}

/** Sentences that are added to the count, so that a term which all of a tiny input shares keeps some weight. */
const PRIOR_SENTENCES = 40;
const NO_AMOUNTS: readonly Amount[] = [];

export function readCollection(reading: Reading, commonness: Commonness): Collection {
  const { sources, sourceOf } = annotationOf(reading, copies);
  const termIndex = new TermIndex();
  const lastSeen: RawSentence[] = [];
  const read = (sentence: RawSentence, article: Article): Line => {
    const words = sentence.tokens.map(({ text }) => termIndex.wordOf(text));
    const terms: number[] = [];
    for (let at = 0; at < words.length; at++) {
      const parts = words[at].terms;
      for (let part = 0; part < parts.length; part++) {
        if (lastSeen[parts[part]] !== sentence) terms.push(parts[part]);
        lastSeen[parts[part]] = sentence;
      }
    }
    const amounts = findAmounts(words);
    // An array that grew by `push` keeps unused capacity. Copying it saves that memory, for every sentence.
    const line = {
      sentence,
      article,
      words,
      terms: terms.slice(),
      amounts: amounts.length > 0 ? amounts.slice() : NO_AMOUNTS,
    };
    article.lines.push(line);
    article.amounts.push(...line.amounts);
    return line;
  };
  const articles = new Map(
    reading.documents.map((document) => [
      document.id,
      emptyArticle(document, sourceOf.get(document.id) ?? -1),
    ]),
  );
  const lines = reading.sentences.map((sentence) =>
    read(sentence, articles.get(sentence.document) as Article),
  );
  const seen = new Map<string, Article>();
  const known = reading.known.map((sentence) => {
    const id = sentence.document;
    if (!seen.has(id)) seen.set(id, emptyArticle({ id, text: "" }, sources.length + seen.size));
    return read(sentence, seen.get(id) as Article);
  });

  const { keys } = termIndex;
  const [counts, capitals] = [new Float32Array(keys.length), new Int32Array(keys.length)];
  for (const { terms, words } of [...lines, ...known]) {
    for (const term of terms) counts[term]++;
    for (let at = 0; at < words.length; at++) {
      const { terms, isCapitalized, isTime } = words[at];
      // A capital that opens a sentence or a quotation says nothing.
      if (terms.length > 0 && !(isCapitalized && (at === 0 || /^["“]$/.test(words[at - 1].text))))
        capitals[terms[0]] += isCapitalized && !isTime ? 1 : -1;
    }
  }
  const total = lines.length + known.length + PRIOR_SENTENCES;
  return {
    articles: [...articles.values()],
    lines,
    known,
    sourceCount: sources.length,
    weights: counts.map((count) => Math.log(total / (count + 1))),
    generalWeights: Float32Array.from(keys, (key) =>
      Math.log(150 / (Object.hasOwn(commonness, key) ? commonness[key] : 4)),
    ),
    isName: Uint8Array.from(capitals, (balance) => Number(balance > 0)),
    keys,
  };
}

const articleTerms = new WeakMap<Article, ReadonlySet<number>>();

/** An article's terms, gathered on first use: in a large input, most articles are never asked for theirs. */
export function termsIn(article: Article): ReadonlySet<number> {
  const terms = articleTerms.get(article) ?? new Set(article.lines.flatMap((line) => line.terms));
  articleTerms.set(article, terms);
  return terms;
}

function emptyArticle(document: Document, source: number): Article {
  return { ...datingOf(document), document, source, lines: [], amounts: [] };
}
