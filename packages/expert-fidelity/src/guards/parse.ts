import { subjectOf, type Tree } from "@mas/tree";
import { type Analysis, hasTense, phrasesOf } from "../analysis.js";

const MIN_CONFIDENCE = 0.7;

/** A clause with a subject and a tensed verb, or several such clauses joined. */
export function isStatement(clause: Tree): boolean {
  if (clause.label !== "S" && clause.label !== "SINV") return false;
  if (hasTense(clause)) return subjectOf(clause) !== undefined;
  const clauses = phrasesOf(clause).filter((child) => child.label === "S");
  return clauses.length > 1 && clauses.every(isStatement);
}

/** Headlines, questions, fragments and sentences that the parser doubts are left as they are. */
export function isTrusted({ confidence, tree, words }: Analysis): boolean {
  return confidence >= MIN_CONFIDENCE && isStatement(tree) && !words.includes("?");
}
