import type { LinearModel } from "@mas/experts";
import { isStopWord } from "@mas/text";
import { directionOf } from "./passages.js";
import { type Term, termOf, wordsOf } from "./terms.js";
import type { WordVectors } from "./vectors.js";

/** How questions are put, as learned from them. */
export interface Phrasing {
  /** Which words answer: see kinds.ts. */
  readonly kinds: LinearModel;
  /** Whether a question with these cues asks for a figure: an amount or a time. */
  readonly figures: LinearModel;
  /** By stem: how often an answer echoes this word of its question. "Describe" and "size" are near 0. */
  readonly echoes: Readonly<Record<string, number>>;
}

export interface Question {
  /** In lower case. */
  readonly words: readonly string[];
  /** False for key words or an instruction. */
  readonly isInterrogative: boolean;
  /** What may tell the kind of answer: the way that it opens, and its stems. The empty cue is in every question. */
  readonly cues: readonly string[];
  /** What it asks about: its content words, without those that only say how to answer. */
  readonly terms: readonly Term[];
  /** For each term, the chance that an answer has it. */
  readonly echoes: readonly number[];
  /** Of key words, the term that they ask about: "symptoms" in "early symptoms of flu". */
  readonly head?: Term;
  /** Of length 1. */
  readonly vector: Float32Array;
}

const QUESTION_WORD = /^(?:wh(?:at|ich|o|om|ose|en|ere|y)|how)$/;
/** The chance that an answer repeats a word of its question, for a word too rare to have learned its own. */
export const USUAL_ECHO = 0.6;
/** A word that answers repeat less often than this, such as "describe", is an instruction and not a subject. */
const LEAST_ECHO = 0.2;

export function readQuestion(text: string, table: WordVectors, echoes: Phrasing["echoes"] = {}): Question {
  const words = wordsOf(text);
  const all = words.map((word) => termOf(word, table));
  const content = all.filter(({ isContent }) => isContent);
  const echoOf = ({ stem }: Term): number => (Object.hasOwn(echoes, stem) ? echoes[stem] : USUAL_ECHO);
  const asked = content.filter((term) => echoOf(term) >= LEAST_ECHO);
  const terms = [...new Map(asked.map((term) => [term.stem, term])).values()];
  const isInterrogative = /\?\W*$/.test(text) || QUESTION_WORD.test(words[0]);
  // "In which year" opens as "which year" does.
  const [first, second] = words.slice(Number(QUESTION_WORD.test(words[1])));
  const head = all.find((term, at) => asked.includes(term) && (!words[at + 1] || isStopWord(words[at + 1])));
  return {
    words,
    isInterrogative,
    cues: ["", `^${first}`, `^${first} ${second}`, ...new Set(content.map(({ stem }) => stem))],
    terms,
    echoes: terms.map(echoOf),
    head: isInterrogative ? undefined : terms.find(({ stem }) => stem === head?.stem),
    vector: directionOf(all, table),
  };
}
