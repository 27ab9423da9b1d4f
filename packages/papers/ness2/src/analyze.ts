import { stem } from "@mas/text";
import { countWords, type Parser, type RawSentence, type Sentence } from "@mas/tree";
import { type Candidate, lemmaLists, rank } from "./criteria.js";
import { frequentTerms } from "./frequency.js";
import { isContentLemma, isContentWord } from "./lemmas.js";

/** About 40 articles. Parsing is nearly all of the time, so a larger pile has only its best sentences parsed. */
const MAX_PARSED = 1000;

export interface Analysis {
  readonly parsed: readonly Sentence[];
  /** The lemmas of high document frequency, over all the sentences. */
  readonly frequent: ReadonlySet<string>;
}

export interface AnalysisOptions {
  readonly parser: Parser;
  readonly topic: readonly RawSentence[];
  /** Sentences longer than the budget are the last to be parsed. */
  readonly budget: number;
  readonly signal?: AbortSignal;
}

export async function analyze(
  sentences: readonly RawSentence[],
  options: AnalysisOptions,
): Promise<Analysis> {
  const { parser, signal } = options;
  const parsed = await parser.parse(
    sentences.length > MAX_PARSED ? shortlist(sentences, options) : sentences,
    { signal },
  );
  const parsedById = new Map(parsed.map((sentence) => [sentence.id, sentence]));
  // A word that was not parsed takes the lemma that it has where it was.
  const lemmaOfForm = new Map(parsed.flatMap(({ tokens }) => tokens.map(({ text, lemma }) => [text, lemma])));
  const terms = sentences.map(({ id, document, tokens }) => {
    const tagged = parsedById.get(id)?.tokens;
    const lemmas = tokens.map(
      ({ text }, at) => tagged?.[at].lemma ?? lemmaOfForm.get(text) ?? text.toLowerCase(),
    );
    return { document, terms: lemmas.filter((lemma, at) => isContentLemma(tokens[at].text, lemma)) };
  });
  return { parsed, frequent: frequentTerms(terms) };
}

/** Step 1 without a parser: stems stand in for lemmas, and no word has a role. */
function shortlist(sentences: readonly RawSentence[], { topic, budget }: AnalysisOptions): RawSentence[] {
  const stemsOf = ({ tokens }: RawSentence): string[] =>
    tokens.flatMap(({ text }) => (isContentWord(text) ? [stem(text)] : []));
  const stemmed = sentences.map((sentence) => ({ document: sentence.document, terms: stemsOf(sentence) }));
  const lists = lemmaLists(frequentTerms(stemmed), new Set(topic.flatMap(stemsOf)), undefined);
  // Copies of one sentence would crowd the others out.
  const distinct = new Map<string, Candidate & { sentence: RawSentence }>();
  for (const [at, sentence] of sentences.entries()) {
    const key = stemmed[at].terms.join(" ");
    if (distinct.has(key)) continue;
    const lemmas = new Map(stemmed[at].terms.map((term) => [term, false]));
    distinct.set(key, { sentence, lemmas, words: countWords(sentence.text), isFirst: sentence.index === 0 });
  }
  return rank([...distinct.values()], lists)
    .sort((a, b) => Number(a.words > budget) - Number(b.words > budget))
    .slice(0, MAX_PARSED)
    .map(({ sentence }) => sentence)
    .sort((a, b) => a.id - b.id);
}
