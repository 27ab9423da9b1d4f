// Pairs of real sentences, with the marks of a teacher, of the labels, or of their own figures.
import { cross } from "d3-array";
import { splitSentences } from "../../packages/base/parser/src/index.js";
import { isStopWord } from "../../packages/base/text/src/index.js";
import { type Document, isWordlike } from "../../packages/base/tree/src/index.js";
import type { Side } from "../../packages/evidence/facts/src/entailment/alignment.js";
import { sideOf } from "../../packages/evidence/facts/src/figures/same-quantity.js";
import type { Collection } from "../../packages/evidence/facts/src/reading/collection.js";
import { statementOf } from "../../packages/evidence/facts/src/reading/statement.js";
import { keyOf } from "../../packages/evidence/facts/src/reading/words.js";
import { indexLines } from "../../packages/evidence/facts/src/statements/search.js";
import { quantityPairs } from "../../packages/evidence/facts/src/train.js";
import { perObject, type Reading } from "../../packages/running/experts/src/index.js";
import { DATA } from "../data/corpora.js";
import { jsonLinesOf } from "../data/lines.js";
import { linesOf, type Pair, type Tokens, tokensOf } from "./pairs.js";

export type Stories = ReadonlyMap<string, readonly Document[]>;

interface Labelled {
  readonly corpus: string;
  readonly cluster: string;
  readonly sentences: readonly { text: string; shown?: string; fact?: string | null }[];
  readonly briefing: readonly { sentence: number; text: string; alternatives?: readonly number[] }[];
}

/** A line of an editor's briefing, with the sentences of its story. */
export interface Line {
  readonly cut: Tokens;
  readonly whole: Tokens;
  readonly alternatives: readonly Tokens[];
  /** Those that share most words with it, and are no alternatives. */
  readonly others: readonly Tokens[];
}

/** Pairs that share less than this of the hypothesis's words are never put to the network. */
const MIN_OVERLAP = 0.2;

function labelledIn(name: string, stories: Stories): Labelled[] {
  return jsonLinesOf<Labelled>(DATA, "reading", name).filter(({ corpus, cluster }) =>
    corpus === "events" ? stories.has(cluster) : corpus !== "tac2010",
  );
}

const keysOf = perObject((tokens: Tokens) => {
  const content = tokens.filter((text) => isWordlike(text) && !isStopWord(text));
  return new Set(content.map((text) => keyOf(text.toLowerCase())));
});

/** The share of the hypothesis's content words that the premise has. */
export function overlap(premise: Tokens, hypothesis: Tokens): number {
  return (
    [...keysOf(hypothesis)].filter((key) => keysOf(premise).has(key)).length / (keysOf(hypothesis).size || 1)
  );
}

export function taughtPairs(stories: Stories): Pair[] {
  return linesOf("taught.tsv").map((line) => {
    const [story, first, second, implies, contradicts] = line.split("\t");
    const [premise, hypothesis] = [first, second].map((place) => {
      const [id, start, end] = place.split(" ");
      const document = stories.get(story)?.find((each) => each.id === id);
      return tokensOf(document?.text.slice(+start, +end) ?? "");
    });
    // The teacher calls many pairs contradictions that are only of different things.
    const marks = {
      implies: +implies / 100,
      contradicts: +contradicts > 50 ? undefined : 0,
      tells: +implies > 80 ? 1 : undefined,
    };
    return { premise, hypothesis, marks };
  });
}

/** Sentences that the labels give one fact, or two. */
export function factPairs(stories: Stories): Pair[] {
  return labelledIn("labels.jsonl", stories).flatMap(({ sentences }) => {
    const read = sentences.map(({ text, fact }) => ({ tokens: tokensOf(text), fact }));
    return cross(read, read).flatMap(([own, other]) => {
      const share = overlap(other.tokens, own.tokens);
      if (other === own || share < MIN_OVERLAP) return [];
      const tells = Number(Boolean(own.fact) && own.fact === other.fact);
      const marks = { tells, contradicts: 0, implies: tells === 0 && share < 0.6 ? 0 : undefined };
      return { premise: other.tokens, hypothesis: own.tokens, marks };
    });
  });
}

export function editorLines(stories: Stories): Line[] {
  return labelledIn("briefings.jsonl", stories).flatMap(({ sentences, briefing }) => {
    const all = sentences.map(({ text }) => tokensOf(text));
    return briefing.map(({ sentence, text, alternatives = [] }) => {
      const cut = tokensOf(text);
      const others = all
        .filter((_, at) => at !== sentence && !alternatives.includes(at))
        .map((tokens) => ({ tokens, share: overlap(tokens, cut) }));
      const { shown } = sentences[sentence];
      return {
        cut,
        whole: shown ? tokensOf(shown) : all[sentence],
        alternatives: alternatives.flatMap((at) =>
          all[at] && overlap(all[at], cut) >= MIN_OVERLAP ? [all[at]] : [],
        ),
        others: others
          .filter(({ share }) => share < 0.6)
          .sort((a, b) => b.share - a.share)
          .slice(0, 6)
          .map(({ tokens }) => tokens),
      };
    });
  });
}

export function readingOf(documents: readonly Document[]): Reading {
  return { documents, sentences: splitSentences(documents), query: [], known: [], words: 100 };
}

function textsOf({ words }: Pick<Side, "words">): Tokens {
  return words.map(({ text, isCapitalized }) =>
    isCapitalized ? text[0].toUpperCase() + text.slice(1) : text,
  );
}

/** `count` is the tokens of the premise's figure, with its noun. */
export function figurePairs(
  collection: Collection,
): (Required<Pair> & { count: [number, number]; isToll: boolean })[] {
  return quantityPairs(collection).map(({ own, other, isSame }) => {
    const [premise, hypothesis] = [other, own].map(sideOf);
    const shift = premise.focus - other.start;
    return {
      premise: textsOf(premise),
      hypothesis: textsOf(hypothesis),
      marks: { sameQuantity: Number(isSame) },
      focus: [premise.focus, hypothesis.focus],
      count: [shift + other.wordingStart, shift + other.unitEnd],
      isToll: own.outcome !== undefined,
    };
  });
}

/** Real sentences with a word such as "wrong" or "withdrew", which next to never take back the sentences most like them. */
export function falseAlarms(collection: Collection): Pair[] {
  const search = indexLines(collection, collection.lines);
  return collection.retracting
    .filter(({ words }) => !words.some(({ text }) => /^(?:retract|erroneous|incorrectly)/.test(text)))
    .flatMap((line) =>
      search(statementOf(line), 2).map((other) => ({
        premise: textsOf(line),
        hypothesis: textsOf(other),
        marks: {},
      })),
    );
}
