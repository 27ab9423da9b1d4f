import { bestCombination } from "./combine.js";
import type { Candidate, LemmaLists } from "./criteria.js";

/** §2.4: how many sentences step 2 combines. */
const TOP_SENTENCES = 20;
/** With more words than this, most of the top 20 fit and step 2 has little to choose. */
const MOST_IN_ONE_ROUND = 250;
/** The paper's budget. A few sentences out of 20 make far fewer combinations than half of them do. */
const WORDS_PER_ROUND = 100;
/** Two sentences that share this much of their lemmas say the same thing. */
const REPEAT_OVERLAP = 0.8;

/** RALI2 (§2.6): each sentence that still fits, best first. */
export function selectGreedily<Item extends Candidate>(ranked: readonly Item[], budget: number): Item[] {
  const chosen: Item[] = [];
  let room = budget;
  for (const sentence of ranked) {
    if (sentence.words > room || repeatsAny(sentence, chosen)) continue;
    chosen.push(sentence);
    room -= sentence.words;
  }
  return chosen;
}

/** RALI1. A large budget is filled in rounds, each with the next best sentences. */
export function selectInTwoSteps<Item extends Candidate>(
  ranked: readonly Item[],
  budget: number,
  lists: LemmaLists,
): Item[] {
  const chosen: Item[] = [];
  let waiting = ranked;
  let room = budget;
  for (;;) {
    const top = topSentences(waiting, room);
    if (top.length === 0) return chosen;
    const allowance = room <= MOST_IN_ONE_ROUND ? room : Math.max(WORDS_PER_ROUND, top[0].words);
    const best = bestCombination(top, allowance, lists, chosen);
    const isFull = allowance === room && best.length < top.length;
    chosen.push(...best);
    room -= best.reduce((sum, { words }) => sum + words, 0);
    if (isFull && room <= budget / 2) return chosen;
    waiting = waiting.filter((sentence) => !best.includes(sentence) && !repeatsAny(sentence, best));
  }
}

export type Selection<Item> = (ranked: readonly Item[], budget: number) => Item[];

/** At most `count` sentences: each costs one. If those are too long, they come from the choice for the word budget. */
export function selectSentences<Item extends Candidate>(
  ranked: readonly Item[],
  count: number,
  words: number,
  select: Selection<Item>,
): Item[] {
  const byCount = (from: readonly Item[]): Item[] => {
    const units = from.map((sentence) => ({ ...sentence, words: 1 }));
    return select(units, count).map((unit) => from[units.indexOf(unit)]);
  };
  const chosen = byCount(ranked);
  const fits = chosen.reduce((sum, sentence) => sum + sentence.words, 0) <= words;
  return fits ? chosen : byCount(select(ranked, words));
}

/** Step 2 must fill the budget, so it would print a wire story's copies if they were all among its choices. */
function topSentences<Item extends Candidate>(ranked: readonly Item[], room: number): Item[] {
  const top: Item[] = [];
  for (const sentence of ranked) {
    if (sentence.words <= room && !repeatsAny(sentence, top)) top.push(sentence);
    if (top.length === TOP_SENTENCES) break;
  }
  return top;
}

function repeatsAny({ lemmas }: Candidate, others: readonly Candidate[]): boolean {
  return others.some((other) => {
    let shared = 0;
    for (const lemma of lemmas.keys()) if (other.lemmas.has(lemma)) shared++;
    return shared >= REPEAT_OVERLAP * (lemmas.size + other.lemmas.size - shared);
  });
}
