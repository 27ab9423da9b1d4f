import type { Concept, RawSentence } from "@mas/tree";
import type { Component, Expert, Line, Reading } from "./contract.js";

/** What drafts may be made of, and the rules that they must keep. A draft is its lines, in printed order. */
export interface Desk {
  /** Every way to print every sentence, each sentence's fullest first. */
  readonly lines: readonly Line[];
  /** At their weights in the objective. */
  readonly concepts: readonly Concept[];
  /** The sentences that every draft must have. */
  readonly required: readonly RawSentence[];
  /** The budget in sentences, if there is one. */
  readonly sentences?: number;
  /** The solver's drafts. They keep every rule. */
  readonly solved: readonly (readonly Line[])[];
  /** Whether the draft, or the start of one, keeps the budget and the constraints. */
  allows(draft: readonly Line[]): boolean;
  /** The sum of what the experts give it besides concepts, in the objective's unit. */
  advised(draft: readonly Line[]): number;
}

export interface JudgedDraft {
  /** How it was written, in a user's words. */
  readonly kind: string;
  readonly lines: readonly Line[];
  /** The sum of `evidence`. Only the differences between the drafts of one input mean anything. */
  readonly mark: number;
  readonly evidence: Readonly<Record<string, number>>;
}

/** A writer at work on one input. */
export interface Writing {
  /** The sentences that it wants to choose from, besides those with the most concept weight. */
  readonly wanted: readonly RawSentence[];
  /** Distinct drafts, the best first. */
  write(desk: Desk): JudgedDraft[];
  /** Parts a finished draft into paragraphs, and gives the position of each one's first line. */
  paragraphStarts(draft: readonly Line[]): number[];
}

/** Writes several drafts and judges them, in place of printing the solver's choice. */
export interface Writer<Model = unknown> extends Component<Model> {
  /** The experts whose findings it weighs for itself. Their scores steer only the solver's drafts. */
  readonly weighs: readonly Expert[];
  /** `weights` has each expert's weight, by name. */
  create(model: Model, reading: Reading, weights: ReadonlyMap<string, number>): Writing;
}
