import { type ClauseRange, splitClauses } from "./clauses.js";
import type { Collection, Line } from "./collection.js";
import { type Wording, wordingOf } from "./wording.js";

export interface Claim extends ClauseRange, Wording {}

/** A sentence, or what a summary kept of it, clause by clause. */
export interface Statement extends Wording {
  readonly clauses: readonly Claim[];
  /** The clauses that tell something: no attributions, and none of a single term. */
  readonly claims: readonly Claim[];
}

const statements = new WeakMap<Line, Statement>();

/** The whole sentence. It is read on first use, since most sentences are never compared. */
export function statementOf(collection: Collection, line: Line): Statement {
  let statement = statements.get(line);
  if (!statement) {
    statement = partialStatement(collection, line);
    statements.set(line, statement);
  }
  return statement;
}

export function partialStatement(
  collection: Collection,
  line: Line,
  isKept?: (token: number) => boolean,
): Statement {
  const read = (start: number, end: number): Wording => wordingOf(collection, line, start, end, isKept);
  const whole = read(0, line.words.length);
  const ranges = splitClauses(line.words);
  const clauses = ranges.map((range) => Object.assign(read(range.start, range.end), range));
  const claims = clauses.filter(({ isAttribution, terms }) => !isAttribution && terms.length > 1);
  return Object.assign(whole, { clauses, claims });
}
