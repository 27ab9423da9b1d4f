import type { RawToken } from "@mas/tree";
import { OPENING_WORD } from "./abbreviations.js";

/** A run of tokens that no sentence leaves: a heading, a list item, or the prose between them. */
export interface Block {
  readonly tokens: readonly RawToken[];
  /** How many of the tokens are a list item's marker, such as "1" and ".". */
  readonly marker: number;
}

interface Line {
  readonly text: string;
  /** The position of its first token. */
  readonly first: number;
}

const LINE_BREAK = /[\n\r\v\f\u2028\u2029]/;
const BULLET = /^(?:[•◦▪‣●■·]|\*\s|#{1,6}\s)/;
/** Wrapped prose can begin a line with these too. */
const DASH_OR_NUMBER = /^(?:[-–—+]|--|\d{1,3}[.)]|[a-z][.)]|\((?:\d{1,3}|[a-z]|[ivx]+)\))\s/;
const FINISHED = /[.!?:;…]["'”’)\]]*$/;
const UNFINISHED = /(?:[,&-]|\b(?:the|an?|of|to|in|on|at|by|for|from|with|and|or|but|as|that|is|was|said))$/;
const CAPITAL = /^["'`“‘([]*[\p{Lu}\p{N}]/u;
/** The usual range of widths of wrapped prose, in characters. */
const [NARROWEST, WIDEST] = [36, 132];
/** More tokens than this without even a comma are not one sentence. */
const LONGEST_SENTENCE = 50;

/** Cuts a paragraph at those line breaks that are not mere wrapping. `text` is the whole document. */
export function blocksOf(tokens: readonly RawToken[], text: string): Block[] {
  const lines = linesOf(tokens, text);
  if (isUnpunctuated(tokens))
    return lines.map(({ first }, at) => ({ tokens: tokens.slice(first, lines[at + 1]?.first), marker: 0 }));
  const width = lines.reduce((widest, line) => Math.max(widest, line.text.length), NARROWEST);
  const starts: { first: number; marker: number }[] = [];
  let inList = false;
  let standsAlone = true;
  lines.forEach((line, at) => {
    const before = lines[at - 1]?.text ?? "";
    const finished = at === 0 || FINISHED.test(before.slice(-8));
    const numbered = DASH_OR_NUMBER.exec(line.text)?.[0];
    const listed = inList || finished || DASH_OR_NUMBER.test(lines[at + 1]?.text ?? "");
    const marker = BULLET.exec(line.text)?.[0] ?? (listed ? numbered : undefined);
    const opens: boolean =
      at === 0 ||
      marker !== undefined ||
      /^#{1,6}\s|^[-=*_]{3,}$/.test(before) ||
      (!finished && (inList || standsAlone) && endsEarly(before, line.text, width));
    if (opens) {
      const end = tokens[line.first].start + (marker?.length ?? 0);
      const markerTokens = tokens.slice(line.first, line.first + 3).filter((token) => token.end <= end);
      starts.push({ first: line.first, marker: markerTokens.length });
      inList = marker !== undefined;
    }
    standsAlone = opens || finished;
  });
  return starts.map(({ first, marker }, at) => ({
    tokens: tokens.slice(first, starts[at + 1]?.first),
    marker,
  }));
}

/** Captions and dictation may have no stops at all. Each of their lines is then taken for a sentence. */
function isUnpunctuated(tokens: readonly RawToken[]): boolean {
  return tokens.length > LONGEST_SENTENCE && !tokens.some(({ text }) => /^[.!?…;,]/.test(text));
}

function linesOf(tokens: readonly RawToken[], text: string): Line[] {
  const whole = text.slice(tokens[0].start, tokens[tokens.length - 1].end);
  if (!LINE_BREAK.test(whole)) return [{ text: whole, first: 0 }];
  const lines: Line[] = [];
  let first = 0;
  for (let at = 1; at <= tokens.length; at++) {
    const { end } = tokens[at - 1];
    if (at < tokens.length && !LINE_BREAK.test(text.slice(end, tokens[at].start))) continue;
    lines.push({ text: text.slice(tokens[first].start, end), first });
    first = at;
  }
  return lines;
}

/** Whether a line without a full stop is complete, as a heading is. */
function endsEarly(line: string, next: string, width: number): boolean {
  if (!CAPITAL.test(next) || UNFINISHED.test(line.slice(-8))) return false;
  const [word, following = ""] = next.slice(0, 80).split(/\s+/);
  const hadRoom = width > WIDEST || line.length + word.length < Math.max(width * 0.8, NARROWEST);
  const isTitleCase = !/(?:^|\s)\p{Ll}{4}/u.test(line) && /\s\p{Ll}{4}/u.test(next) && !line.includes(",");
  const opensSentence = word !== "I" && OPENING_WORD.test(word) && /^\p{Ll}/u.test(following);
  return hadRoom || opensSentence || (isTitleCase && line.length + word.length < width);
}
