import { type Annotator, annotationOf, type Reading } from "@mas/experts";
import { isStopWord, stem, type Word, wordTableOf } from "@mas/text";
import { isWordlike, type RawToken } from "@mas/tree";
import { bisectLeft } from "d3-array";
import manifest from "../package.json" with { type: "json" };
import { copies } from "./copies.js";

/** How widely the sources use a word. Each is a share of the independent sources, from 0 to 1. */
export interface Usage {
  readonly anywhere: number;
  /** In the first three sentences or the title. */
  readonly early: number;
  readonly inLead: number;
}

export interface Vocabulary {
  /** The usage of a stem, or of a word of the input's word table. Given a document, it counts only the other sources. */
  usageOf(word: string | Word, besides?: string): Usage;
}

const EARLY_SENTENCES = 3;
/** The parts of a source, and how many they are. */
const [LEAD, EARLY, REST, PARTS] = [0, 1, 2, 3];
const UNUSED: Usage = { anywhere: 0, early: 0, inLead: 0 };

/** Shows which words many sources use, and which are peculiar to one article. */
export const vocabulary: Annotator<Vocabulary, null> = {
  name: "vocabulary",
  version: manifest.version,
  description: "Counts the sources that use each word, and how early they use it.",
  model: null,
  needs: [copies],
  annotate: countWords,
};

/** The stems of the words that are not stop words. */
export function contentStems(tokens: readonly Pick<RawToken, "text">[]): string[] {
  return tokens.filter(({ text }) => isWordlike(text) && !isStopWord(text)).map(({ text }) => stem(text));
}

function countWords(reading: Reading): Vocabulary {
  const { sources, sourceOf } = annotationOf(reading, copies);
  const table = wordTableOf(reading);
  const titles = sources.map(({ document }) =>
    (document.title?.match(/[\p{L}\p{N}]+/gu) ?? []).map((text) => table.wordOf(text)),
  );
  // For each stem: how many sources have it in each part. It counts in the later parts too.
  const counts = new Int32Array(PARTS * table.stems.length);
  const lastSource = new Int32Array(table.stems.length).fill(-1);
  // For each source, in order: `PARTS` times each stem's id, plus the first part that has it.
  const firstUses = sources.map(({ sentences }, source) => {
    const uses: number[] = [];
    const note = (words: readonly Word[], part: number): void => {
      for (let at = 0; at < words.length; at++) {
        const { stemId, isContent } = words[at];
        if (!isContent || lastSource[stemId] === source) continue;
        lastSource[stemId] = source;
        uses.push(PARTS * stemId + part);
        for (let later = part; later < PARTS; later++) counts[PARTS * stemId + later]++;
      }
    };
    for (const [at, sentence] of sentences.entries()) {
      note(table.wordsIn(sentence), at === 0 ? LEAD : at < EARLY_SENTENCES ? EARLY : REST);
      if (at === 0) note(titles[source], EARLY);
    }
    return new Int32Array(uses).sort();
  });
  return {
    usageOf(key, besides) {
      const word = typeof key === "string" ? table.stemIdOf(key) : key.stemId;
      if (word === undefined || word >= lastSource.length || lastSource[word] < 0) return UNUSED;
      const own =
        sources.length > 1 && besides !== undefined ? firstUses[sourceOf.get(besides) ?? -1] : undefined;
      // It is `PARTS` or more if the source lacks the word.
      const first = (own?.[bisectLeft(own, PARTS * word)] ?? Infinity) - PARTS * word;
      const total = Math.max(1, sources.length - (own ? 1 : 0));
      return {
        anywhere: (counts[PARTS * word + REST] - Number(first <= REST)) / total,
        early: (counts[PARTS * word + EARLY] - Number(first <= EARLY)) / total,
        inLead: (counts[PARTS * word + LEAD] - Number(first <= LEAD)) / total,
      };
    },
  };
}
