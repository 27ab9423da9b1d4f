import type { Line } from "@mas/experts";
import type { Usage } from "@mas/facts";
import { isStopWord, isTimeWord, stem } from "@mas/text";
import { isWordlike, type RawToken } from "@mas/tree";
import type { Topic } from "./topic.js";

/** A content word of a line, at its first use there. Its usage is that of the other sources. */
export interface Word extends Usage {
  readonly stem: string;
  /** Its stem after that of the content word before it. */
  readonly pair: string;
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

export function isName(token: RawToken | undefined): boolean {
  return (
    token !== undefined && /^\p{Lu}/u.test(token.text) && !isStopWord(token.text) && !isTimeWord(token.text)
  );
}

export function isNumber({ text }: RawToken): boolean {
  return /^\p{N}/u.test(text);
}

function endsName(tokens: readonly RawToken[], word: string): boolean {
  return tokens.some(({ text }, at) => text === word && at > 0 && isName(tokens[at - 1]));
}

export function contentWords({ sentence, kept }: Omit<Line, "words">, topic: Topic): Word[] {
  const { tokens, document, index } = sentence;
  const usageOf = topic.usageIn(sentence);
  const { firstUse, uses, sentences } = topic.standingOf(document);
  const isArticle = (at: number): boolean => tokens[at]?.text.toLowerCase() === "the";
  const words = new Map<string, Word>();
  let previous = "";
  for (const [at, token] of tokens.entries()) {
    if (kept?.[at] === false || !isWordlike(token.text) || isStopWord(token.text)) continue;
    const key = stem(token.text);
    if (!words.has(key)) {
      const { anywhere, early, inLead } = usageOf(key);
      const isLoneName = isName(token) && !isName(tokens[at - 1]) && !isName(tokens[at + 1]);
      const first = firstUse.get(key) ?? index;
      words.set(key, {
        stem: key,
        pair: `${previous} ${key}`,
        anywhere,
        early,
        inLead,
        isName: isName(token),
        isLoneName,
        isShortForm: isLoneName && first < index && endsName(sentences[first].tokens, token.text),
        isNumber: isNumber(token),
        isDefinite: isArticle(at - 1) || isArticle(at - 2),
        isIntroduced: first < index,
        uses: uses.get(key) ?? 1,
      });
    }
    previous = key;
  }
  return [...words.values()];
}

export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  let sum = 0;
  for (const item of items) sum += +measure(item);
  return sum;
}

export function meanOf<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  return sumOf(items, measure) / Math.max(1, items.length);
}
