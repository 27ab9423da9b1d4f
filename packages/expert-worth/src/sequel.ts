import type { Profile } from "./profile.js";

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

/** In the order of `SEQUEL_MEASURES`. `retells` gives the chance that two lines tell one fact. */
export function measureSequel(
  line: Profile,
  told: readonly Profile[],
  retells: (earlier: Profile, later: Profile) => number,
): Float32Array {
  const { sentence, measures, chances, words } = line;
  const [opener = line] = told;
  const last = told.at(-1);
  let [old, oldAtFront, oldUse, oldBigrams, oldNumbers, inLast] = [0, 0, 0, 0, 0, 0];
  let [newUse, newEarlyUse, newNumbers, newNames] = [0, 0, 0, 0];
  // A word is unmet if its own article has brought it in, and the summary has not.
  let [unmetNames, unmetDefinites, unmetAtFront] = [0, 0, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    let teller = told.length - 1;
    while (teller >= 0 && !told[teller].stems.has(word.stem)) teller--;
    if (teller >= 0) {
      old++;
      oldAtFront += +(at < FRONT_WORDS);
      oldUse += word.anywhere;
      oldBigrams += +told[teller].pairs.has(word.pair);
      oldNumbers += +word.isNumber;
      inLast += +(teller === told.length - 1);
      continue;
    }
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
  for (const earlier of told) {
    retold = Math.max(retold, retells(earlier, line));
    if (earlier.sentence.document !== sentence.document) continue;
    documentTold = 1;
    predecessorTold ||= +(earlier.sentence.id === sentence.id - 1);
    goesBack ||= +(earlier.sentence.id > sentence.id);
  }
  const gap = last?.sentence.document === sentence.document ? sentence.id - last.sentence.id : FAR;
  return Float32Array.of(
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
    last ? retells(opener, line) : 0,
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
  );
}
