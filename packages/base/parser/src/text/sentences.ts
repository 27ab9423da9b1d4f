import { isSpeechVerb, sentencesIn } from "@mas/text";
import { type Document, facingMark, type RawSentence, type RawToken } from "@mas/tree";
import { abbreviationOf, LETTERED_NOUN, OPENING_WORD, TIME_WORD } from "./abbreviations.js";
import { type Block, blocksOf } from "./lines.js";
import { packed } from "./packed-sentence.js";
import { tokenize } from "./tokens.js";

const BLANK_LINE = /(?:\r\n|\n|\r(?!\n))[^\S\r\n]*[\r\n]|\u2029/g;
const STOP = /^(?:[!?]+|\.+|[…。！？])$/;
const CLOSING = /^(?:[)\]}”’»]|'')$/;
/** A footnote's number, or an invisible character. */
const TRAILING = /^(?:\[\d+\]|[⁰¹²³⁴-⁹\p{Cf}]+)$/u;
const OPENING = /^(?:[([{"'“‘«»„`$£€]|``|--|[—_])$/;
/** A bracket that takes more tokens than this to close is taken for a stray. */
const LONGEST_ASIDE = 40;
const LONGEST_ITEM = 80;
/** Tokens take ten times the memory of their text, so those of an input's later sentences are packed. */
const UNPACKED_SENTENCES = 10_000;

/** Splits documents into sentences and tokens, as English unless they have another `language`. It needs no model, and takes linear time. */
export function splitSentences(documents: readonly Document[]): RawSentence[] {
  const sentences: RawSentence[] = [];
  const spellings = new Map<string, string>();
  for (const { id: document, text, language = "en" } of documents) {
    const first = sentences.length;
    const split = (start: number, end: number): RawToken[][] => {
      if (language !== "en") return sentencesIn(text.slice(start, end), language, start);
      const tokens = tokenize(text.slice(start, end), start, spellings);
      return tokens.length > 0 ? blocksOf(tokens, text).flatMap(sentencesOf) : [];
    };
    const own: RawSentence[] = [];
    for (const [paragraph, ofParagraph] of paragraphsOf(text, split).entries()) {
      for (const tokens of ofParagraph) {
        const { start } = tokens[0];
        const { end } = tokens[tokens.length - 1];
        const index = own.length;
        own.push({
          id: first + index,
          document,
          index,
          paragraph,
          start,
          end,
          text: text.slice(start, end),
          tokens,
        });
      }
    }
    for (const sentence of first + own.length > UNPACKED_SENTENCES ? packed(own) : own)
      sentences.push(sentence);
  }
  return sentences;
}

function paragraphsOf(text: string, split: (start: number, end: number) => RawToken[][]): RawToken[][][] {
  const ends = [...Array.from(text.matchAll(BLANK_LINE), ({ index }) => index), text.length];
  return ends.map((end, at) => split(ends[at - 1] ?? 0, end)).filter((sentences) => sentences.length > 0);
}

function sentencesOf({ tokens, marker }: Block): RawToken[][] {
  const sentences: RawToken[][] = [];
  let first = 0;
  for (let at = marker; at < tokens.length; at++) {
    const { text } = tokens[at];
    if (text === "(" && at > first) at = endOfAside(tokens, at);
    if (!text.endsWith(".") && !STOP.test(text)) continue;
    let next = at + 1;
    while (next < tokens.length && closesSentence(tokens, next)) next++;
    if (next < tokens.length && endsSentence(tokens, first, at, next)) {
      sentences.push(tokens.slice(first, next));
      first = next;
    }
    at = next - 1;
  }
  return [...sentences, tokens.slice(first)];
}

/** A sentence does not end inside its own brackets. */
function endOfAside(tokens: readonly RawToken[], open: number): number {
  for (let at = open + 1; at < Math.min(tokens.length, open + LONGEST_ASIDE); at++) {
    if (tokens[at].text === "(") break;
    if (tokens[at].text === ")")
      return STOP.test(tokens[at - 1].text) && isCapital(tokens[at + 1]) ? at - 2 : at;
  }
  return open;
}

/** Whether this token, after a stop, still belongs to the sentence. */
function closesSentence(tokens: readonly RawToken[], at: number): boolean {
  const { text, start, end } = tokens[at];
  if (CLOSING.test(facingMark(tokens, at)) || STOP.test(text)) return true;
  if (TRAILING.test(text)) return tokens[at - 1].end === start;
  return (text === '"' || text === "'") && (tokens[at - 1].end === start || tokens[at + 1]?.start !== end);
}

function isCapital(token: RawToken | undefined): boolean {
  return token !== undefined && /^\p{Lu}/u.test(token.text);
}

/** Whether the sentence that began at `first` ends with the mark at `stop`, so that another begins at `next`. */
function endsSentence(tokens: readonly RawToken[], first: number, stop: number, next: number): boolean {
  const mark = tokens[stop].text;
  const ahead = tokens.slice(next, next + 6).map((token) => token.text);
  const word = ahead.find((text) => !OPENING.test(text)) ?? "";
  if (!/^(?:[\p{L}\p{N}@#•*]|\.+[\p{L}/])/u.test(word) || (stop === first && STOP.test(mark))) return false;
  if (mark === "." && isListNumber(tokens, first, stop - 1)) return false;
  const lowerCase = /^\p{Ll}[^\p{Lu}]*$/u.test(word);
  const following = tokens[stop + 1].text;

  if (!STOP.test(mark)) {
    if (STOP.test(following)) return !lowerCase;
    const kind = abbreviationOf(mark.slice(0, -1), /^\d/.test(word));
    if (kind === "title" || !/^\p{Lu}/u.test(word)) return false;
    if (OPENING_WORD.test(word) || (next > stop + 1 && following !== ")")) return true;
    if (mark.length === 2) return LETTERED_NOUN.test(tokens[stop - 1]?.text ?? "");
    // "With Calif. Gov. Ann Lee" names her state. In "Fresno, Calif. Gov. Ann Lee", the state is the town's.
    const isTitle = word.endsWith(".") && abbreviationOf(word.slice(0, -1), false) === "title";
    if (isTitle && isCapital(tokens[stop]) && tokens[stop - 1]?.text !== ",") return false;
    // "Acme Inc. Chairman Ann Lee" goes on, and "Acme Inc. Shares fell" does not.
    const closes =
      kind === "closer" || (kind === "company" && /^\p{Lu}\p{Ll}+ \p{Ll}/u.test(ahead.join(" ")));
    // "At 9 a.m. Smith left" has no room for a clause before its stop.
    return closes && ahead[0] !== "(" && !TIME_WORD.test(word) && stop - first > 3;
  }
  const isEllipsis = /^(?:\.{2,3}|…)$/.test(mark) || (following === "." && tokens[stop + 3]?.text !== ".");
  if (isEllipsis) return word !== "I" && OPENING_WORD.test(word);
  // A small letter follows an unknown abbreviation, unless the writer uses no capitals.
  if (lowerCase) return mark === "." && /^\p{Ll}+$/u.test(tokens[first].text);
  if (mark === ".") return true;
  return next === stop + 1 || !isAttribution(ahead);
}

/** As in: "There are two steps: 1. Close the pier. 2. Move the ferry." */
function isListNumber(tokens: readonly RawToken[], first: number, at: number): boolean {
  if (!/^\d\d?$/.test(tokens[at].text)) return false;
  const hasNumber = (near: readonly RawToken[], number: number): boolean =>
    near.some(({ text }, index) => text === `${number}` && near[index + 1]?.text === ".");
  const number = Number(tokens[at].text);
  const counts =
    hasNumber(tokens.slice(at + 2, at + LONGEST_ITEM), number + 1) ||
    hasNumber(tokens.slice(Math.max(0, at - LONGEST_ITEM), at), number - 1);
  if (at === first) return counts || number === 1;
  return counts && /^(?:[:;,]|and|or)$/.test(tokens[at - 1].text) && !/\d$/.test(tokens[at - 2]?.text ?? "");
}

/** As in: "Why?" Ann Lee asked. */
function isAttribution(words: readonly string[]): boolean {
  const verb = words.findIndex((word) => !/^\p{Lu}/u.test(word));
  return verb > 0 && isSpeechVerb(words[verb]) && /^[.,]$/.test(words[verb + 1] ?? ".");
}

/** Sentences from tokens that are already split. Their document is the tokens, a sentence to a line. */
export function sentencesFromTokens(
  lines: readonly (readonly string[])[],
  document = "tokens",
): RawSentence[] {
  let offset = 0;
  return lines
    .map((words) => words.flatMap((word) => word.match(/\S+/g) ?? []))
    .filter((words) => words.length > 0)
    .map((words, id) => {
      const start = offset;
      const tokens = words.map((text) => {
        offset += text.length + 1;
        return { text, start: offset - text.length - 1, end: offset - 1 };
      });
      return {
        id,
        document,
        index: id,
        paragraph: id,
        start,
        end: offset - 1,
        text: words.join(" "),
        tokens,
      };
    });
}
