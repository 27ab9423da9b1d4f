import type { Expert } from "@mas/experts";
import { isStopWord } from "@mas/text";
import { type Forest, type ForestNode, MasError, type Sentence, type Token, tally } from "@mas/tree";
import * as z from "zod/mini";
import file from "../models/lexical.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

interface Lexeme {
  /** How often the sources and the summaries have it. */
  readonly source: number;
  readonly summary: number;
  /** L(w) = ln(P_summary / P_source), below zero. */
  readonly ratio: number;
}

interface Model {
  readonly lexemes: Readonly<Record<string, Lexeme>>;
}

const MIN_SOURCE_COUNT = 50;
/**
 * A word must occur in this share of the clusters. One that a single story made common says nothing of summaries in
 * general.
 */
const MIN_SHARE_OF_CLUSTERS = 0.25;

/** Table 3 has no function words, though it has "say". */
function isLexeme({ tag, lemma }: Token): boolean {
  return (
    /^(?:NN|VB|JJ|RB)/.test(tag) &&
    (lemma === "say" || !isStopWord(lemma) || /^VB/.test(tag)) &&
    /^\p{L}/u.test(lemma)
  );
}

function lexemesOf(sentences: readonly Sentence[]): string[] {
  return sentences.flatMap(({ tokens }) => tokens.filter(isLexeme).map(({ lemma }) => lemma));
}

/** Eq. 5: each word that is kept is charged once, so a cut at any depth saves just the words that it drops. */
function chargesIn({ sentence, leaves, edits }: Forest, { lexemes }: Model): [ForestNode, number][] {
  return sentence.tokens.flatMap((token, at): [ForestNode, number][] => {
    const isEdited = edits.some(({ start, end }) => start <= at && at < end);
    const isCharged = Object.hasOwn(lexemes, token.lemma) && isLexeme(token) && !isEdited;
    return isCharged ? [[leaves[at], lexemes[token.lemma].ratio]] : [];
  });
}

/** Charges for the words that summaries use less than their sources do. */
const lexical: Expert<Model> = {
  name: "lexical",
  version: manifest.version,
  description: "Words that summaries avoid",
  model: file.model,
  checkModel(data) {
    const lexeme = z.object({ source: z.number(), summary: z.number(), ratio: z.number().check(z.lte(0)) });
    return z.object({ lexemes: z.record(z.string(), lexeme) }).parse(data);
  },
  advise: ({ forests }, model) => ({
    scores: new Map(forests.flatMap((forest) => chargesIn(forest, model))),
  }),
  train({ clusters }) {
    const byCluster = clusters.map(({ sentences }) => lexemesOf(sentences));
    const sourceWords = byCluster.flat();
    const summaryWords = clusters.flatMap(({ references }) => lexemesOf(references.flat()));
    const spread = tally(byCluster.flatMap((words) => [...new Set(words)]));
    const inSummaries = tally(summaryWords);
    const common = [...tally(sourceWords)].filter(([, count]) => count >= MIN_SOURCE_COUNT);
    if (common.length === 0 || summaryWords.length === 0) {
      throw new MasError(
        "input",
        `Too little data: no word occurs ${MIN_SOURCE_COUNT} times in the documents. Give more clusters with reference summaries.`,
      );
    }
    const lexemes = common
      .sort((a, b) => b[1] - a[1])
      .flatMap(([lemma, source]): [string, Lexeme][] => {
        const summary = inSummaries.get(lemma) ?? 0;
        const ratio = Number(
          Math.log(summary / summaryWords.length / (source / sourceWords.length)).toFixed(3),
        );
        const isGeneral = (spread.get(lemma) ?? 0) >= MIN_SHARE_OF_CLUSTERS * clusters.length;
        return summary > 0 && ratio < 0 && isGeneral ? [[lemma, { source, summary, ratio }]] : [];
      });
    return { model: { lexemes: Object.fromEntries(lexemes) }, scores: { lexemes: lexemes.length } };
  },
};

export default lexical;
