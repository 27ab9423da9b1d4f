import { isWordlike, type Sentence } from "@mas/tree";
import { governorsOf, type Link, linksOf } from "./links.js";

/** A run of deleted words, from `start` up to `end`, and what it does to the structure of its sentence. */
export interface Gap {
  readonly sentence: Sentence;
  readonly links: readonly Link[];
  /** For each token of the sentence, whether it is a word that stays. */
  readonly kept: readonly boolean[];
  readonly start: number;
  readonly end: number;
  /** The positions of its words. */
  readonly words: readonly number[];
  /** Its words whose governor stays: each takes a phrase away from what is left. */
  readonly dropped: readonly number[];
  /** The kept words whose governor it deletes: a reader will hang each on another word. */
  readonly orphans: readonly number[];
}

/** The gaps that are left when only these tokens stay. Punctuation neither makes a gap nor ends one. */
export function gapsOf(sentence: Sentence, keeps: (token: number) => boolean): Gap[] {
  const links = linksOf(sentence);
  const isWord = sentence.tokens.map(({ text }) => isWordlike(text));
  const kept = isWord.map((is, at) => is && keeps(at));
  const runs: number[][] = [[]];
  for (const at of isWord.keys()) {
    if (kept[at]) runs.push([]);
    else if (isWord[at]) runs[runs.length - 1].push(at);
  }
  // A sign, such as "%", may head a phrase. It stays or goes with its number.
  const governorOf = (at: number): number => {
    const { governor } = links[at];
    return governor < 0 || isWord[governor] ? governor : governorOf(governor);
  };
  return runs
    .filter((words) => words.length > 0)
    .map((words) => ({
      sentence,
      links,
      kept,
      start: words[0],
      end: words[words.length - 1] + 1,
      words,
      dropped: words.filter((at) => kept[governorOf(at)]),
      orphans: [...kept.keys()].filter((at) => kept[at] && words.includes(governorOf(at))),
    }));
}

/** The deleted words between an orphan and the nearest governor that is kept, from its own upwards. */
export function lostGovernors({ links, kept }: Gap, orphan: number): number[] {
  const chain = governorsOf(links, orphan);
  const stop = chain.findIndex((word) => kept[word]);
  return stop < 0 ? chain : chain.slice(0, stop);
}

/** In lower case, and empty past either end. */
export function wordAt({ tokens }: Sentence, at: number): string {
  return tokens[at]?.text.toLowerCase() ?? "";
}

export function tagAt({ tokens }: Sentence, at: number): string {
  return tokens[at]?.tag ?? "";
}
