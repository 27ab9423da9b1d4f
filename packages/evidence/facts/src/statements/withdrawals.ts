import { speechKind } from "@mas/text";
import { type Analysis, passageOf } from "../analysis.js";
import type { Line } from "../reading/collection.js";
import { Statement } from "../reading/statement.js";
import { daysBetween, latestFirst } from "../reading/time.js";
import { coverage } from "../reading/wording.js";
import type { Withdrawal } from "../table.js";

/** A sentence that takes claims back. */
export interface Retraction {
  readonly line: Line;
  readonly token: number;
  /** The sentence beside it, if only that one says what is taken back. */
  readonly context?: Line;
  readonly claims: readonly Line[];
}

/** The best-matching claim must be withdrawn with a high chance. Further claims like it then need a lower one. */
const MIN_CHANCE = { first: 0.65, others: 0.4 };
/** The network is asked only about sentences that have this share of their words in the withdrawal. */
const MIN_COVER = { first: 0.35, others: 0.2 };
const MAX_CANDIDATES = 30;
/** A claim in so many of an article's first sentences is prominent. */
const OPENING_SENTENCES = 3;
/** A withdrawal of no more terms than this may leave its subject to the sentence beside it: "That report was wrong." */
const MAX_BARE_TERMS = 6;

/** Latest first. Only a sentence with a word such as "retracted" or "wrong" is put to the network. */
export function findRetractions(analysis: Analysis): Retraction[] {
  return analysis.collection.retracting
    .filter((line) => cueIn(line) >= 0)
    .sort((a, b) => latestFirst(a.article, b.article))
    .flatMap((line) => {
      const token = cueIn(line);
      const beside =
        line.terms.length <= MAX_BARE_TERMS
          ? [-1, 1].flatMap((step) => line.article.lines[line.sentence.index + step] ?? [])
          : [];
      for (const context of [undefined, ...beside]) {
        const claims = claimsTakenBack(
          analysis,
          context ? [line, context].sort((a, b) => a.sentence.id - b.sentence.id) : [line],
        );
        if (claims.length > 0) return [{ line, token, context, claims }];
      }
      return [];
    });
}

/** The token that may take something back, or -1. What someone "wrongly believed" was never reported as fact. */
function cueIn({ words }: Line): number {
  return words.findIndex(
    ({ cue }, at) => cue === "retraction" && speechKind(words[at + 1]?.text ?? "") !== "thinking",
  );
}

function claimsTakenBack({ search, searchKnown, entailment }: Analysis, lines: readonly Line[]): Line[] {
  const [{ article }] = lines;
  const [premise, terms] = [
    { words: lines.flatMap((line) => line.words) },
    lines.flatMap((line) => [...line.terms]),
  ];
  const found = lines.flatMap((line) =>
    [search, searchKnown].flatMap((each) => each(new Statement(line), MAX_CANDIDATES)),
  );
  const candidates = [...new Set(found)]
    .filter((other) => other.article !== article && daysBetween(article, other.article) <= 0)
    // Not `statementOf`: a large input has too many candidates to remember.
    .map((line) => new Statement(line))
    .filter(({ cues }) => !cues.includes("retraction"));
  const isCovered = (other: Statement, least: number): boolean =>
    coverage(other, terms) >= least ||
    other.claims.some((claim) => claim.terms.length > 2 && coverage(claim, terms) >= least);
  const takenBack = (stage: "first" | "others"): Line[] =>
    candidates
      .filter(
        (other) =>
          isCovered(other, MIN_COVER[stage]) &&
          entailment.compare(premise, other).withdraws >= MIN_CHANCE[stage],
      )
      .map(({ line }) => line);
  return takenBack("first").length > 0 ? takenBack("others") : [];
}

export function withdrawalOf({ line, token, context, claims }: Retraction): Withdrawal {
  return {
    sentence: line.sentence.id,
    token,
    ...(context ? { context: context.sentence.id } : {}),
    withdrawn: claims.map(passageOf),
    isProminent: claims.some(
      (claim) => claim.sentence.index < OPENING_SENTENCES || line.collection.known.includes(claim),
    ),
  };
}
