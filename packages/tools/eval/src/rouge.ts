import { ScoringError } from "./error.js";
import { type Bag, nGrams, type Sentences, sharedUnits, skipBigrams, unionLcs } from "./overlap.js";
import { mean } from "./statistics.js";
import { type TokenOptions, tokenize } from "./tokens.js";

export const MEASURES = ["rouge1", "rouge2", "rouge3", "rouge4", "rougeL", "rougeSU4"] as const;
export type Measure = (typeof MEASURES)[number];

/** Each from 0 to 1. */
export interface Score {
  readonly recall: number;
  readonly precision: number;
  readonly f: number;
}

export type RougeScores<Chosen extends Measure = Measure> = Readonly<Record<Chosen, Score>>;

export interface RougeOptions<Chosen extends Measure = Measure> extends TokenOptions {
  /** Average the scores from leaving out each reference in turn. It needs two references to have an effect. */
  readonly jackknife?: boolean;
  /** The default is all of them. */
  readonly measures?: readonly Chosen[];
}

/** Four times the longest summary that mas writes. ROUGE-L's work grows with the square of the length. */
const MAX_TOKENS = 20_000;

interface Counted {
  readonly sentences: Sentences;
  /** One for each chosen measure. */
  readonly bags: readonly Bag[];
}

/** How one reference compares with the summary under one measure. */
interface Overlap {
  readonly hits: number;
  readonly referenceSize: number;
}

/** ROUGE as version 1.5.5 computes it. Each line of a text is a sentence, which matters to ROUGE-L alone. */
export function rouge<Chosen extends Measure = Measure>(
  summary: string,
  references: readonly string[],
  options: RougeOptions<Chosen> = {},
): RougeScores<Chosen> {
  return rougeScorer(references, options)(summary);
}

/** Prepares the references once, to score many summaries against them. */
export function rougeScorer<Chosen extends Measure = Measure>(
  references: readonly string[],
  options: RougeOptions<Chosen> = {},
): (summary: string) => RougeScores<Chosen> {
  checkOptions(options);
  checkReferences(references);
  const measures: readonly Measure[] = options.measures ?? MEASURES;
  const count = (lines: readonly string[][], idOf: (token: string) => number): Counted => {
    const sentences = lines.map((line) => line.map(idOf));
    const tokens = sentences.flat();
    if (tokens.length > MAX_TOKENS) {
      throw new ScoringError(
        `A text has ${tokens.length} tokens, and ROUGE takes up to ${MAX_TOKENS}. Cut it with --words.`,
      );
    }
    return { sentences, bags: measures.map((measure) => unitsOf(measure, tokens)) };
  };

  const tokenized = references.map((reference) => tokenize(reference, options));
  // A token that no reference has can never be a hit, so all such tokens share the id 0.
  const ids = new Map([...new Set(tokenized.flat(2))].map((token, at) => [token, at + 1]));
  const idOf = (token: string): number => ids.get(token) ?? 0;
  const models = tokenized.map((lines) => count(lines, idOf));

  return (summary) => {
    const peer = count(tokenize(summary, options), idOf);
    const scores = measures.map((measure, at) => {
      const overlaps = models.map(({ sentences, bags }) => ({
        hits:
          measure === "rougeL" ? unionLcs(peer.sentences, sentences) : sharedUnits(peer.bags[at], bags[at]),
        referenceSize: bags[at].size,
      }));
      const combine = options.jackknife && models.length > 1 ? jackknifed : pooled;
      return [measure, combine(overlaps, peer.bags[at].size)];
    });
    return Object.fromEntries(scores);
  };
}

function unitsOf(measure: Measure, tokens: readonly number[]): Bag {
  if (measure === "rougeSU4") return skipBigrams(tokens, 4);
  return nGrams(tokens, measure === "rougeL" ? 1 : Number(measure.at(-1)));
}

/** ROUGE's `-f A`: hits and totals are summed over the references before they are divided. */
function pooled(overlaps: readonly Overlap[], summarySize: number): Score {
  const hits = overlaps.reduce((sum, overlap) => sum + overlap.hits, 0);
  if (hits === 0) return { recall: 0, precision: 0, f: 0 };
  const recall = hits / overlaps.reduce((sum, overlap) => sum + overlap.referenceSize, 0);
  const precision = hits / (summarySize * overlaps.length);
  return { recall, precision, f: (2 * recall * precision) / (recall + precision) };
}

function jackknifed(overlaps: readonly Overlap[], summarySize: number): Score {
  return meanScore(overlaps.map((_, out) => pooled(overlaps.toSpliced(out, 1), summarySize)));
}

export function meanScore(scores: readonly Score[]): Score {
  const meanOf = (part: keyof Score): number => mean(scores.map((score) => score[part]));
  return { recall: meanOf("recall"), precision: meanOf("precision"), f: meanOf("f") };
}

export function checkOptions({ words, measures = MEASURES }: RougeOptions): void {
  if (words !== undefined && !(Number.isInteger(words) && words > 0)) {
    throw new ScoringError(`The word limit must be a whole number above 0, not ${words}.`);
  }
  const unknown = measures.find((measure) => !MEASURES.includes(measure));
  if (unknown !== undefined) {
    throw new ScoringError(`There is no measure "${unknown}". Choose from ${MEASURES.join(", ")}.`);
  }
}

function checkReferences(references: readonly string[]): void {
  if (references.length === 0) throw new ScoringError("There is no reference summary. Give at least one.");
  const empty = references.findIndex((reference) => !/[\p{L}\p{N}]/u.test(reference));
  if (empty >= 0) {
    throw new ScoringError(
      `Reference ${empty + 1} of ${references.length} is empty. Fill it in or remove it.`,
    );
  }
}

/** Everything that a ROUGE score depends on besides the texts. Quote it beside the score. */
export function rougeSignature(options: RougeOptions = {}): string {
  return [
    "rouge:1.5.5",
    `words:${options.words ?? "all"}`,
    `stem:${options.stem === false ? "no" : "yes"}`,
    `tokens:${options.unicode ? "unicode" : "ascii"}`,
    `references:${options.jackknife ? "jackknifed" : "pooled"}`,
  ].join("|");
}
