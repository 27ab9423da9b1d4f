import { type Description, meanOf, sumOf } from "@mas/experts";
import type { Concept } from "@mas/tree";
import { type Statement, symbolShare } from "./statements.js";

/** A sentence that may deserve a place in the summary. */
export interface Candidate extends Description {
  readonly statement: Statement;
}

const WORDS = { fewest: 4, most: 60 };
/** Added to each length, so that a short sentence does not lead for one good word. */
const LENGTH_OFFSET = 12;

/** The `count` sentences whose terms weigh most for their length, each with what tells whether it deserves a place. */
export function candidatesOf(
  statements: readonly Statement[],
  concepts: readonly Concept[],
  count: number,
): Candidate[] {
  const [sums, peaks] = [statements.map(() => 0), statements.map(() => 0)];
  for (const { text, weight, occurrences } of concepts) {
    if (text.includes(" ")) continue;
    for (const id of new Set(occurrences.map(({ sentence }) => sentence))) {
      sums[id] += weight;
      peaks[id] = Math.max(peaks[id], weight);
    }
  }
  const densityOf = ({ sentence, words }: Statement): number =>
    sums[sentence.id] / (words.length + LENGTH_OFFSET);
  const ranked = statements
    .filter(({ words }) => words.length >= WORDS.fewest && words.length <= WORDS.most)
    .sort((a, b) => densityOf(b) - densityOf(a));
  return ranked.slice(0, count).map((statement, rank) => {
    const { sentence, words, turn, fillers, document } = statement;
    const printed = sentence.tokens.filter((_, at) => !fillers[at]).map(({ text }) => text.toLowerCase());
    const share = (pattern: RegExp): number => sumOf(printed, (word) => pattern.test(word)) / words.length;
    const stems = words.map(({ stem }) => stem);
    return {
      statement,
      cues: [
        ...new Set([...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)]),
        `^${stems[0]}`,
        `^${stems[0]} ${stems[1]}`,
        `${printed.at(-1)}$`,
      ],
      measures: {
        rank,
        density: densityOf(statement) / (densityOf(ranked[0]) || 1),
        weight: sums[sentence.id],
        peak: peaks[sentence.id],
        words: words.length,
        content: meanOf(words, ({ isContent }) => isContent),
        inInput: statement.inInput,
        inDocument: statement.inDocument,
        index: sentence.index,
        inFirstDocument: document === statements[0].document,
        opensTurn: statements[sentence.id - 1]?.turn !== turn,
        quoted: turn?.quoted ?? 0,
        fillers: 1 - printed.length / fillers.length,
        breaks: share(/^(?:—|[b-hj-z])$/),
        pointers: share(/^(?:it|this|that|these|those|they|them|he|she|one|things?)$/),
        hedges: share(/^(?:like|mean|know|sort|kind|stuff|maybe|guess|just|well|yeah|so)$/),
        commas: share(/^,$/),
        personal: share(/^(?:i|my|me)$/),
        symbols: symbolShare(sentence),
        isCapitalized: /^\P{Ll}/u.test(sentence.text),
        longestWord: Math.max(...words.map(({ text }) => text.length)),
        hasStop: /[.!?]\W*$/.test(sentence.text),
      },
    };
  });
}
