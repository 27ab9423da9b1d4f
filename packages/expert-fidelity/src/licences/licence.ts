import type { Cut } from "../analysis.js";

/** The kinds of cut that are allowed. */
export type Kind =
  | "connective"
  | "complementizer"
  | "bracket"
  | "apposition"
  | "relative"
  | "supplement"
  | "day"
  | "period"
  | "venue"
  | "place"
  | "background"
  | "label"
  | "adverb"
  | "adjective"
  | "conjunct";

/** Recognizes one family of safe cuts, and names the kind. */
export type Licence = (cut: Cut) => Kind | undefined;
