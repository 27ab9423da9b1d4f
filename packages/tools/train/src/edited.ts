import type { EditedCluster, Line, MarkedDraft, Reading } from "@mas/experts";
import { countWords, isWordlike, type RawSentence } from "@mas/tree";
import { type ClusterLabels, gradesOf, sentenceFinder } from "./labels.js";

/** A resolved date or name replaces a word or two, and that is no cut. */
const MOST_WORDS_EDITED = 2;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The sentence as `text` prints it. Dates and names may be reworded, so a token is kept if `text` has its words. */
function lineOf(sentence: RawSentence, text: string): Line {
  const printed = new Set(wordsIn(text));
  const kept = sentence.tokens.map((token) => wordsIn(token.text).every((word) => printed.has(word)));
  const lost = sentence.tokens.flatMap((token, at) => (!kept[at] && isWordlike(token.text) ? [at] : []));
  const isCut = lost.length > MOST_WORDS_EDITED;
  return { sentence, words: countWords(text), edited: new Set(isCut ? [] : lost), ...(isCut && { kept }) };
}

/** "D2 D3 O" says that lines 2 and 3 dangle, and that the order is at fault somewhere. */
function faultsIn(marks: string): MarkedDraft["faults"] {
  const faults: Record<string, number[]> = {};
  for (const [, letter, line] of marks.matchAll(/([A-Z])(\d*)/g))
    faults[letter] = [...(faults[letter] ?? []), ...(line ? [Number(line) - 1] : [])];
  return faults;
}

/** Finds the editor's lines and the marked drafts among the sentences. One with a sentence that is not there is left out. */
export function withEditing(
  reading: Reading & Pick<EditedCluster, "id" | "corpus">,
  given: ClusterLabels,
): EditedCluster {
  const find = sentenceFinder(reading.sentences);
  const found = given.sentences.map(find);
  const briefing = given.briefing.flatMap(({ sentence, text, alternatives = [] }) =>
    found[sentence]
      ? [{ ...lineOf(found[sentence], text), alternatives: alternatives.flatMap((at) => found[at] ?? []) }]
      : [],
  );
  const drafts = (given.sittings ?? []).flatMap(({ words, drafts: marked }, sitting) =>
    marked.flatMap(({ sentences, score, faults }): MarkedDraft[] => {
      const lines = sentences.flatMap(({ document, source, text }) => {
        const sentence = find({ document, text: source });
        return sentence ? [lineOf(sentence, text)] : [];
      });
      const isWhole = lines.length > 0 && lines.length === sentences.length;
      return isWhole ? [{ lines, words, score, sitting: `${sitting}`, faults: faultsIn(faults) }] : [];
    }),
  );
  const offered = [...new Set(found.filter((sentence) => sentence !== undefined))];
  return { ...reading, offered, briefing, labels: gradesOf(given, found), drafts };
}
