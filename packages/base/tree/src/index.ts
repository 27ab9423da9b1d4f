export type { Advice, Concept, Constraint, Occurrence, Repetition } from "./advice.js";
export { type BracketedTree, readTrees, sentenceFromBrackets, writeTree } from "./brackets.js";
export { buildForest, type ForestOptions, type RewritePlan } from "./build-forest.js";
export { type ErrorCode, MasError } from "./error.js";
export type { ChoiceNode, Derivation, Forest, ForestNode, PhraseNode, Rewrite, WordNode } from "./forest.js";
export { derive } from "./forest.js";
export { headChild, headPosition, headToken, objectsOf, subjectOf } from "./heads.js";
export { facingMark, type MarkPair, pairMarks } from "./marks.js";
export { type Manifest, type ModelFile, makeModelFile, openModelFile } from "./model.js";
export { printDerivation, printSentence } from "./print.js";
export { seededRandom, shuffled } from "./random.js";
export type { Document, Parser, RawSentence, RawToken, Sentence, Token, TokenEdit } from "./sentence.js";
export { countWords, isWordlike, UNSPACED } from "./sentence.js";
export { type Cue, type Heading, type Place, placeAt, type Structure, type Turn } from "./structure.js";
export type {
  Conflict,
  Edit,
  Evidence,
  Passage,
  PrintedSentence,
  Span,
  Summary,
  SummaryConcept,
  SummaryDraft,
  SummarySentence,
} from "./summary.js";
export { assembleSummary, KINDS, type Kind } from "./summary.js";
export { tally } from "./tally.js";
export { isLeaf, isPunctuation, parentsOf, subtrees, type Tree } from "./tree.js";
