import type { Line } from "@mas/experts";
import type { Usage } from "@mas/facts";
import type { Topic } from "./topic.js";
import type { Traits } from "./traits.js";

/** A content word of a line, at its first use there. Its usage is that of the other sources. */
export interface Word extends Usage {
  readonly stem: string;
  readonly stemId: number;
  /** The `stemId` of the content word before it, or -1. */
  readonly previous: number;
  readonly isName: boolean;
  /** A name with no other beside it, such as a bare surname. */
  readonly isLoneName: boolean;
  /** A lone name that its document first gave as the end of a longer one. */
  readonly isShortForm: boolean;
  readonly isNumber: boolean;
  /** It closely follows "the". */
  readonly isDefinite: boolean;
  /** Its document has used it in an earlier sentence, so the writer takes it as known. */
  readonly isIntroduced: boolean;
  /** How often its document uses it. */
  readonly uses: number;
}

export function contentWords({ sentence, kept }: Omit<Line, "words">, topic: Topic): Word[] {
  const { document, index } = sentence;
  const tokens = topic.traitsIn(sentence);
  const { uses, sentences } = topic.standingOf(document);
  const isNameAt = (at: number): boolean => at >= 0 && at < tokens.length && tokens[at].isName;
  const isArticleAt = (at: number): boolean => at >= 0 && tokens[at].lower === "the";
  const endsName = (token: Traits, earlier: number): boolean =>
    topic
      .traitsIn(sentences[earlier])
      .some((each, at, all) => each === token && at > 0 && all[at - 1].isName);
  const words: Word[] = [];
  const seen = new Set<number>();
  for (let at = 0, previous = -1; at < tokens.length; at++) {
    const { spelling, isName, isNumber } = tokens[at];
    if (kept?.[at] === false || !spelling.isContent) continue;
    const { stem, stemId } = spelling;
    if (!seen.has(stemId)) {
      seen.add(stemId);
      const { anywhere, early, inLead } = topic.usageOf(spelling, document);
      const isLoneName = isName && !isNameAt(at - 1) && !isNameAt(at + 1);
      const { first, count } = uses.get(stemId) ?? { first: index, count: 1 };
      words.push({
        stem,
        stemId,
        previous,
        anywhere,
        early,
        inLead,
        isName,
        isLoneName,
        isShortForm: isLoneName && first < index && endsName(tokens[at], first),
        isNumber,
        isDefinite: isArticleAt(at - 1) || isArticleAt(at - 2),
        isIntroduced: first < index,
        uses: count,
      });
    }
    previous = stemId;
  }
  return words;
}
