import { type Expert, meanOf, type Reading, SCORE_UNIT } from "@mas/experts";
import { sharesOfQuery } from "@mas/text";
import { type Advice, type Concept, countWords, isWordlike, type RawSentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { usesIn } from "./concepts.js";
import { termsOf, wordingOf } from "./statements.js";

/** What is left of a concept that the reader has met, and of one that never stands near a word of the query. */
const FACTORS = { known: 0.1, offTopic: 0.2 };
/** Of equal answers, the earlier in its article is taken. */
const PER_SENTENCE_OF_DEPTH = 0.002;
/** Charged to a sentence of which the reader has met every term. */
const RETELLING_COST = 3 * SCORE_UNIT;
const SHORTLISTED_NEWS = 10;

/** For each sentence, the share of the query that it has. Empty without a query. */
export function bearingsIn({ query, sentences }: Reading, language: string): number[] {
  const texts = query.length > 0 ? sentences.map(({ tokens }) => tokens) : [];
  const asked = query.flatMap(({ tokens }) => tokens);
  return sharesOfQuery(asked, texts, language);
}

/** The sentences that the reader has not had word for word. */
function unread({ sentences, known }: Reading): RawSentence[] {
  const had = new Set(known.map(wordingOf));
  return sentences.filter((sentence) => isWordlike(sentence.text) && !had.has(wordingOf(sentence)));
}

function bestAnswer(reading: Reading, bearings: readonly number[]): RawSentence | undefined {
  const meritOf = ({ id, index }: RawSentence): number => bearings[id] - PER_SENTENCE_OF_DEPTH * index;
  return unread(reading)
    .filter(({ id, text }) => bearings[id] > 0 && countWords(text) <= reading.words)
    .sort((a, b) => meritOf(b) - meritOf(a))[0];
}

/** Multiplies the weight of each concept. */
export function focusOn(reading: Reading, language: string): (concept: Concept & { key: string }) => number {
  const known = new Set(
    reading.known.flatMap((sentence) => usesIn(sentence, language).map(({ key }) => key)),
  );
  const bearings = bearingsIn(reading, language);
  const most = bearings.reduce((a, b) => Math.max(a, b), 0);
  return ({ key, occurrences }) => {
    const nearest = occurrences.reduce((best, { sentence }) => Math.max(best, bearings[sentence]), 0);
    return (known.has(key) ? FACTORS.known : 1) * (most > 0 ? FACTORS.offTopic + nearest / most : 1);
  };
}

/** Opens with the sentence that has most of the query, and bans what the reader has had word for word. */
export function focusIn(language: string): Expert<null> {
  return {
    name: "focus",
    version: manifest.version,
    description: "The query, and what the reader already knows",
    unit: SCORE_UNIT,
    model: null,
    survey(reading) {
      const answer = reading.query.length > 0 && bestAnswer(reading, bearingsIn(reading, language));
      // A sentence in which one word has changed has few new concepts.
      const fresh = reading.known.length > 0 ? unread(reading).slice(0, SHORTLISTED_NEWS) : [];
      return { shortlist: [...(answer ? [answer] : []), ...fresh].map(({ id }) => id) };
    },
    advise(cluster): Advice {
      if (cluster.query.length + cluster.known.length === 0) return {};
      const answer = bestAnswer(cluster, bearingsIn(cluster, language));
      const isNew = new Set(unread(cluster).map(({ id }) => id));
      const met = new Set(cluster.known.flatMap((sentence) => [...termsOf(sentence, language)]));
      const shareMet = (sentence: RawSentence): number =>
        meanOf([...termsOf(sentence, language)], (term) => met.has(term));
      return {
        scores: new Map(
          cluster.forests.map(({ root, sentence }) => [root, -RETELLING_COST * shareMet(sentence)]),
        ),
        openers: new Map(answer ? [[answer.id, 2 * SCORE_UNIT]] : []),
        constraints: cluster.forests.flatMap(({ sentence: { id }, root: node }) => [
          ...(id === answer?.id ? [{ kind: "force", node, severity: Infinity } as const] : []),
          ...(isNew.has(id) ? [] : [{ kind: "ban", node, severity: Infinity } as const]),
        ]),
      };
    },
    conclude: (cluster) => ({
      // That a sentence has the query's words does not show that it answers.
      ...(cluster.query.length > 0 && !bearingsIn(cluster, language).some(Boolean) && { answered: false }),
      ...(cluster.known.length > 0 && { anythingNew: unread(cluster).length > 0 }),
    }),
  };
}
