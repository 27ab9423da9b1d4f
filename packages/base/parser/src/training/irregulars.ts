/// <reference path="./wink-lemmatizer.d.ts" />
import { type BracketedTree, isLeaf, subtrees } from "@mas/tree";
import wordNet from "wink-lemmatizer";
import { type Irregulars, inflectedClass, regularLemma, type WordClass } from "../text/lemmas.js";

/**
 * The words on which the suffix rules disagree with WordNet. Keeping only these in the model spares
 * every user of the parser the loading of the whole lexicon.
 */
export function findIrregulars(trees: readonly BracketedTree[], otherWords: Iterable<string>): Irregulars {
  const irregulars: Record<WordClass, Record<string, string>> = { noun: {}, verb: {}, adjective: {} };
  const consider = (word: string, wordClass: WordClass): void => {
    if (!/^[a-z]+$/.test(word) || word in Object.prototype) return;
    const lemma = wordNet[wordClass](word);
    const regular = regularLemma(word, wordClass);
    // WordNet gives back a word that it does not know, and some plurals that have a sense of their own.
    const unchanging = /(?:eed|[^e]ics|series|species|news|[^aeiou]is|us)$/.test(word);
    if (lemma !== regular && (lemma !== word || unchanging)) irregulars[wordClass][word] = lemma;
  };
  for (const { tree, words } of trees) {
    for (const { label, start } of subtrees(tree).filter(isLeaf)) {
      const wordClass = inflectedClass(label);
      if (wordClass) consider(words[start].toLowerCase(), wordClass);
    }
  }
  for (const word of otherWords) {
    for (const wordClass of ["noun", "verb", "adjective"] as const) {
      if (wordNet[wordClass](word) !== word) consider(word, wordClass);
    }
  }
  return irregulars;
}
