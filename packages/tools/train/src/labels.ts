import type { Compression, CutLabel, LabelledCluster, SentenceLabel } from "@mas/experts";
import { isWordlike, type Parser, type RawSentence, type RawToken, type Sentence } from "@mas/tree";
import { alignCompression } from "./align.js";

interface Quoted {
  readonly document: string;
  readonly text: string;
}

/** A reader's judgements of some sentences of a cluster, and an editor's summary made from them. */
export interface ClusterLabels {
  /** One without a `grade` was only offered to the editor. */
  readonly sentences: readonly (Omit<SentenceLabel, "grade"> & Quoted & { readonly grade?: number })[];
  /** In printed order. `sentence` is a position in `sentences`, and `text` is that sentence with words deleted. */
  readonly briefing: readonly {
    readonly sentence: number;
    readonly text: string;
    readonly alternatives?: readonly number[];
  }[];
  /** The drafts of one sitting were marked side by side. `source` is a sentence, and `text` is how it was printed. */
  readonly sittings?: readonly {
    readonly words: number;
    readonly drafts: readonly {
      readonly sentences: readonly (Quoted & { readonly source: string })[];
      readonly score: number;
      readonly faults: string;
    }[];
  }[];
  /** `spans` are the deleted stretches, as offsets into `text`. */
  readonly cuts?: readonly (Quoted & {
    readonly spans: readonly (readonly [number, number])[];
    readonly mark: CutLabel["mark"];
  })[];
}

/** Finds a sentence by its document and its text, however that is spaced. */
export function sentenceFinder<Found extends RawSentence>(
  sentences: readonly Found[],
): (quoted: Quoted) => Found | undefined {
  const keyOf = ({ document, text }: Quoted): string => `${document}\n${text.replace(/\s+/g, "")}`;
  const byKey = new Map(sentences.toReversed().map((sentence) => [keyOf(sentence), sentence]));
  return (quoted) => byKey.get(keyOf(quoted));
}

/** The labels that have a grade, by the id of the sentence that was `found` for each. */
export function gradesOf(
  given: ClusterLabels,
  found: (RawSentence | undefined)[],
): Map<number, SentenceLabel> {
  const graded = given.sentences.flatMap(({ grade, fact, dangles, superseded }, at) =>
    found[at] && grade !== undefined ? [[found[at].id, { grade, fact, dangles, superseded }] as const] : [],
  );
  return new Map(graded);
}

/** Finds each labelled sentence by its document and text. One that is not there is left out. */
export function matchLabels(
  given: ClusterLabels,
  corpus: string,
  sentences: readonly Sentence[],
  parser: Parser,
): Pick<LabelledCluster, "labels" | "briefing" | "cuts"> {
  const find = sentenceFinder(sentences);
  const found = given.sentences.map(find);
  const briefing = given.briefing.flatMap(({ sentence, text }): Compression[] => {
    const source = found[sentence];
    if (!source) return [];
    const tokens = parser.split([{ id: "line", text }]).flatMap((line) => line.tokens);
    const kept = alignEdited(source.tokens, tokens);
    return kept ? [{ corpus, source, kept }] : [];
  });
  const cuts = (given.cuts ?? []).flatMap(({ spans, mark, ...place }): CutLabel[] => {
    const sentence = find(place);
    if (sentence?.text !== place.text) return [];
    const isDropped = ({ start, text }: RawToken): boolean =>
      isWordlike(text) &&
      spans.some(([from, to]) => from <= start - sentence.start && start - sentence.start < to);
    const dropped = sentence.tokens.flatMap((token, at) => (isDropped(token) ? [at] : []));
    return [{ sentence: sentence.id, mark, dropped }];
  });
  return { labels: gradesOf(given, found), briefing, cuts };
}

/** An editor mends the punctuation, so only words are matched. A mark is kept with the word before it. */
function alignEdited(source: readonly RawToken[], edited: readonly RawToken[]): boolean[] | undefined {
  const wordsOf = (tokens: readonly RawToken[]): RawToken[] =>
    tokens
      .filter(({ text }) => isWordlike(text))
      .map((token) => ({ ...token, text: token.text.replace(/\.$/, "") }));
  const keptWords = alignCompression(wordsOf(source), wordsOf(edited));
  let word = -1;
  return keptWords && source.map(({ text }) => keptWords[Math.max(0, isWordlike(text) ? ++word : word)]);
}
