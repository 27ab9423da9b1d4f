import { perObject } from "@mas/experts";
import { type ClauseRange, splitClauses } from "./clauses.js";
import type { Line } from "./collection.js";
import { Wording } from "./wording.js";

export interface Claim extends ClauseRange, Wording {}

/** A sentence, or what a summary kept of it. Its clauses are read on first use: most comparisons end without them. */
export class Statement extends Wording {
  readonly #isKept: ((token: number) => boolean) | undefined;
  #clauses: readonly Claim[] | undefined;
  #claims: readonly Claim[] | undefined;

  constructor(line: Line, isKept?: (token: number) => boolean) {
    super(line, 0, line.words.length, isKept);
    this.#isKept = isKept;
  }

  get clauses(): readonly Claim[] {
    this.#clauses ??= splitClauses(this.line.words).map((range) =>
      Object.assign(new Wording(this.line, range.start, range.end, this.#isKept), range),
    );
    return this.#clauses;
  }

  /** The clauses that tell something: no attributions, and none of a single term. */
  get claims(): readonly Claim[] {
    this.#claims ??= this.clauses.filter(({ isAttribution, terms }) => !isAttribution && terms.length > 1);
    return this.#claims;
  }
}

/** The whole sentence. */
export const statementOf: (line: Line) => Statement = perObject((line) => new Statement(line));
