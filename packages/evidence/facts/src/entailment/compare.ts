import { perObject } from "@mas/experts";
import { Classifier, type ClassifierShape, fromBase64, readClassifier, readNetworkFile } from "@mas/network";
import type { RawToken } from "@mas/tree";
import file from "../../models/entailment.json" with { type: "json" };
import { sharedTermIndex } from "../reading/words.js";
import type { Weights } from "../scoring.js";
import { align, type Side, tokensOf } from "./alignment.js";
import { openLexicon, type StoredLexicon } from "./lexicon.js";

/** What one statement, the premise, does to another, the hypothesis. Each is a chance. */
export interface Verdict {
  /** All that the hypothesis says follows from it. */
  readonly implies: number;
  /** They cannot both be true. */
  readonly contradicts: number;
  /** It tells the hypothesis's main fact, perhaps without its details. */
  readonly tells: number;
  /** It takes the hypothesis back, or corrects it. */
  readonly withdraws: number;
}

/** The network's outputs. The last is the chance that the two figures in focus count one thing. */
export const OUTPUTS = ["implies", "contradicts", "tells", "withdraws", "sameQuantity"] as const;
export type Chances = Readonly<Record<(typeof OUTPUTS)[number], number>>;

export interface StoredNetwork {
  readonly lexicon: StoredLexicon;
  readonly shape: ClassifierShape;
  /** A network's file, in base 64. */
  readonly network: string;
}

export type Compare = (premise: Side, hypothesis: Side) => Chances;

export const NETWORK_KIND = { name: "statements", magic: "MASS" };
/** Longer runs are lists and tables. Aligning them would take the square of their length. */
const MAX_TOKENS = 200;
const APART: Chances = { implies: 0, contradicts: 0, tells: 0, withdraws: 0, sameQuantity: 0 };

export function openNetwork(stored: StoredNetwork): Compare {
  const { model } = readNetworkFile(
    NETWORK_KIND,
    fromBase64(stored.network),
    "entailment.json",
    (_, sections) => readClassifier(stored.shape, sections),
  );
  const classifier = new Classifier(stored.shape, model);
  const lexicon = openLexicon(stored.lexicon);
  // A statement meets many others, and some pairs are asked about twice.
  const tokens = perObject((side: Side) => tokensOf(lexicon, side));
  const answer = perObject((premise: Side) =>
    perObject((hypothesis: Side): Chances => {
      const [chances] = classifier.chances([align(tokens(premise), tokens(hypothesis))]);
      const [implies, contradicts, tells, withdraws, sameQuantity] = chances;
      return { implies, contradicts, tells, withdraws, sameQuantity };
    }),
  );
  const isReadable = ({ words }: Side): boolean => words.length > 0 && words.length <= MAX_TOKENS;
  return (premise, hypothesis) =>
    isReadable(premise) && isReadable(hypothesis) ? answer(premise)(hypothesis) : APART;
}

/** The network, and the weights that set its verdicts beside what the rest of an input shows. */
export interface Entailment {
  readonly compare: Compare;
  readonly support: Weights;
  readonly rivals: Weights;
}

let shipped: Compare | undefined;

/** The network is opened when it is first asked. */
export const shippedEntailment: Entailment = {
  compare(premise, hypothesis) {
    shipped ??= openNetwork(file.model.network);
    return shipped(premise, hypothesis);
  },
  support: file.model.support,
  rivals: file.model.rivals,
};

/** Judges two English sentences or clauses by their own words. If every chance is low, they are apart. */
export function compareStatements(
  premise: readonly Pick<RawToken, "text">[],
  hypothesis: readonly Pick<RawToken, "text">[],
): Verdict {
  const termIndex = sharedTermIndex();
  const [first, second] = [premise, hypothesis].map((tokens) => ({
    words: tokens.map(({ text }) => termIndex.wordOf(text)),
  }));
  const { implies, contradicts, tells, withdraws } = shippedEntailment.compare(first, second);
  return { implies, contradicts, tells, withdraws };
}
