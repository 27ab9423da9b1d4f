import bigrams from "@mas/expert-bigrams";
import coherence from "@mas/expert-coherence";
import concepts from "@mas/expert-concepts";
import fidelity from "@mas/expert-fidelity";
import focus from "@mas/expert-focus";
import lexical from "@mas/expert-lexical";
import salience from "@mas/expert-salience";
import style from "@mas/expert-style";
import type { Expert } from "@mas/experts";
import type { Method } from "./options.js";

export interface Seat {
  readonly expert: Expert;
  /** Multiplies the expert's concept weights and node scores. At zero the expert is not asked. */
  readonly weight: number;
  /** Takes the seat when the expert is left out. */
  readonly standIn?: Seat;
}

/** A method that solves an integer linear programme. */
export interface Recipe {
  /** In the order in which they are asked. */
  readonly seats: readonly Seat[];
  /** `learned`: the grammar's rules as they stand. `generalized`: its deletions in any combination. */
  readonly rewrites: "none" | "learned" | "generalized";
  /** Whether to parse only the sentences with the most to offer. */
  readonly shortlists: boolean;
  readonly order: "chronological" | "narrative";
}

/** §4 has salience break ties between bigram scores, which are whole numbers of documents. */
const SALIENCE_SCALE = 0.1;

const MA_ILP: Recipe = {
  seats: [
    { expert: bigrams, weight: 1 },
    { expert: salience, weight: SALIENCE_SCALE },
    { expert: style, weight: 1 },
    { expert: lexical, weight: 1 },
  ],
  rewrites: "learned",
  shortlists: false,
  order: "chronological",
};

/** The `weights` model overrides these weights. */
const DEFAULT: Recipe = {
  seats: [
    { expert: concepts, weight: 1, standIn: { expert: bigrams, weight: 0.06 } },
    { expert: focus, weight: 1 },
    { expert: salience, weight: 0 },
    { expert: lexical, weight: 0 },
    { expert: fidelity, weight: 1 },
    { expert: coherence, weight: 1 },
  ],
  rewrites: "generalized",
  shortlists: true,
  order: "narrative",
};

export const RECIPES: Readonly<Partial<Record<Method, Recipe>>> = {
  default: DEFAULT,
  "ma-ilp": MA_ILP,
  icsi: {
    seats: [{ expert: bigrams, weight: 1 }],
    rewrites: "none",
    shortlists: false,
    order: "chronological",
  },
};

/** Every expert that a method uses. */
export const BUILT_IN_EXPERTS: readonly Expert[] = [
  ...new Set([...MA_ILP.seats, ...DEFAULT.seats].map(({ expert }) => expert)),
];
