import type { Draft } from "./draft.js";
import { FAULTS } from "./faults.js";
import { SIGN_NAMES } from "./signs.js";

/** One thing that the judge weighs. */
export interface Measure {
  readonly name: string;
  /** What a user is told that it stands for. */
  readonly shownAs: string;
  /** The expert whose weight multiplies it. */
  readonly expert?: string;
  /** `scale` turns a sum over the lines into one for each hundred words of the budget. */
  of(draft: Omit<Draft, "with">, scale: number): number;
}

// These two run for each of thousands of drafts, so they loop where `sumOf` would make a call for every line.

/** A sign's mean over the lines. */
function meanSign(sign: string): Measure["of"] {
  const position = SIGN_NAMES.indexOf(sign);
  return ({ places }) => {
    let sum = 0;
    for (let at = 0; at < places.length; at++) sum += places[at].signs[position];
    return sum / places.length;
  };
}

/** Twice the chance that a hundred words of a draft have the fault. */
function riskOf(fault: number): Measure["of"] {
  return ({ places }, scale) => {
    let sum = 0;
    for (let at = 0; at < places.length; at++) sum += places[at].faults[fault];
    return 2 * (1 - Math.exp(-Math.min(1, scale) * sum));
  };
}

const FAULT_EXPERTS = {
  repetition: "coherence",
  dangling: "coherence",
  order: "coherence",
  grammar: "coherence",
  staleness: "facts",
  trivia: "worth",
};
/** About what a good draft covers in a hundred words. */
export const TYPICAL_COVERAGE = 10;

export const MEASURES: readonly Measure[] = [
  {
    name: "coverage",
    shownAs: "coverage",
    of: ({ coverage }, scale) => (coverage * scale) / TYPICAL_COVERAGE,
  },
  { name: "opener", shownAs: "opener", expert: "worth", of: ({ places }) => places[0].fit / 2 },
  { name: "sequels", shownAs: "flow", expert: "worth", of: meanSign("fitAsSequel") },
  { name: "jumps", shownAs: "flow", expert: "coherence", of: meanSign("jumps") },
  { name: "documents", shownAs: "flow", expert: "coherence", of: meanSign("newDocument") },
  { name: "skips", shownAs: "flow", expert: "coherence", of: meanSign("skipped") },
  { name: "printed", shownAs: "worth", expert: "worth", of: meanSign("printed") },
  { name: "quoted", shownAs: "worth", expert: "worth", of: meanSign("quoted") },
  {
    name: "newest",
    shownAs: "recency",
    of: ({ profiles }) => profiles.reduce((latest, { measures }) => Math.max(latest, measures.lateness), 0),
  },
  { name: "fill", shownAs: "length", of: ({ words }, scale) => 3 * Math.min(1, (words * scale) / 100) },
  { name: "lines", shownAs: "length", of: ({ lines }, scale) => 2 * Math.log1p(lines.length * scale) },
  { name: "cuts", shownAs: "cuts", of: meanSign("shareCut") },
  ...Object.values(FAULTS).map(
    (name, fault): Measure => ({
      name,
      shownAs: name,
      expert: FAULT_EXPERTS[name],
      of: riskOf(fault),
    }),
  ),
];
