import type { Profile } from "./profile.js";
import type { Word } from "./words.js";

/** What a line is to those that the summary has told before it. */
export const SEQUEL_MEASURES = [
  "position",
  "follows",
  "gap",
  "predecessorTold",
  "inOpenersDocument",
  "documentTold",
  "goesBack",
  "daysAfterLast",
  "daysAfterOpener",
  "retells",
  "retellsOpener",
  "toldShare",
  "toldAtFront",
  "toldUse",
  "toldBigrams",
  "toldNumbers",
  "likeLast",
  "newUse",
  "newEarlyUse",
  "newNumbers",
  "newNames",
  "unmetNames",
  "unmetDefinites",
  "unmetAtFront",
  "opener",
  "printed",
  "dangles",
  "trivia",
  "index",
  "words",
  "sources",
  "quoted",
  "lateness",
  "centrality",
  "firstPronoun",
] as const;

export type SequelMeasure = (typeof SEQUEL_MEASURES)[number];

/** Stands for the gap to a sentence of another document. */
const FAR = 99;
const FRONT_WORDS = 4;

/** What an earlier line has of a later one. */
export interface Overlap {
  /** The chance that they tell one fact. */
  readonly retells: number;
  /** For each word of the later line: its position in the earlier one, or -1. */
  readonly places: readonly number[];
}

/** A line in its place in a draft. */
export interface Sequel {
  /** In the order of `SEQUEL_MEASURES`. */
  readonly measures: readonly number[];
  /** Its words that no earlier line has. */
  readonly untold: Profile["words"];
  /** The log-odds that an editor would print it here. */
  readonly fit: number;
}

/** `overlaps` has one for each line of `told`, and `fitOf` judges the measures. */
export function sequelOf(
  line: Profile,
  told: readonly Profile[],
  overlaps: readonly Overlap[],
  fitOf: (measures: readonly number[]) => number,
): Sequel {
  const { sentence, measures, chances, words } = line;
  const opener = told.length > 0 ? told[0] : line;
  const last = told.at(-1);
  const untold: Word[] = [];
  let [old, oldAtFront, oldUse, oldBigrams, oldNumbers, inLast] = [0, 0, 0, 0, 0, 0];
  let [newUse, newEarlyUse, newNumbers, newNames] = [0, 0, 0, 0];
  // A word is unmet if its own article has brought it in, and the summary has not.
  let [unmetNames, unmetDefinites, unmetAtFront] = [0, 0, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    let teller = told.length - 1;
    while (teller >= 0 && overlaps[teller].places[at] < 0) teller--;
    if (teller >= 0) {
      old++;
      oldAtFront += +(at < FRONT_WORDS);
      oldUse += word.anywhere;
      oldBigrams += +(told[teller].words[overlaps[teller].places[at]].previous === word.previous);
      oldNumbers += +word.isNumber;
      inLast += +(teller === told.length - 1);
      continue;
    }
    untold.push(word);
    newUse += word.anywhere;
    newEarlyUse += word.early;
    newNumbers += +word.isNumber;
    newNames += +word.isName;
    if (!word.isIntroduced) continue;
    unmetNames += +word.isLoneName;
    unmetDefinites += +(word.isDefinite && !word.isName);
    unmetAtFront += +(at < FRONT_WORDS);
  }
  let [predecessorTold, documentTold, goesBack, retold] = [0, 0, 0, 0];
  for (const { retells } of overlaps) retold = Math.max(retold, retells);
  for (const earlier of told) {
    if (earlier.sentence.document !== sentence.document) continue;
    documentTold = 1;
    predecessorTold ||= +(earlier.sentence.id === sentence.id - 1);
    goesBack ||= +(earlier.sentence.id > sentence.id);
  }
  const gap = last?.sentence.document === sentence.document ? sentence.id - last.sentence.id : FAR;
  const row = [
    told.length,
    +(gap === 1),
    gap,
    predecessorTold,
    +(last !== undefined && opener.sentence.document === sentence.document),
    documentTold,
    goesBack,
    measures.daysAfterFirst - (last ?? line).measures.daysAfterFirst,
    measures.daysAfterFirst - opener.measures.daysAfterFirst,
    retold,
    overlaps.at(0)?.retells ?? 0,
    old / Math.max(1, words.length),
    oldAtFront,
    oldUse,
    oldBigrams,
    oldNumbers,
    inLast / Math.sqrt(1 + words.length * (last?.words.length ?? 0)),
    newUse,
    newEarlyUse,
    newNumbers,
    newNames,
    unmetNames,
    unmetDefinites,
    unmetAtFront,
    chances.opener,
    chances.printed,
    chances.dangles,
    chances.trivia,
    sentence.index,
    measures.words,
    measures.sources,
    measures.quoted,
    measures.lateness,
    measures.centrality,
    measures.firstPronoun,
  ];
  return { measures: row, untold, fit: fitOf(row) };
}
