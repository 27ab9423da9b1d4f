import type { RawToken } from "@mas/tree";
import { abbreviationOf } from "./abbreviations.js";

// Cutting longer runs keeps the work linear, whatever the patterns below do within one.
const CHUNK = /\S{1,400}/gu;

const PART = String.raw`(?:(?:\p{L}\.){2,}(?![\p{L}\p{N}])|[\p{L}\p{N}\p{Cf}][\p{L}\p{N}\p{M}\p{Cf}]*)`;
const JOINER = String.raw`(?:[-‐‑/&_'’@]|\.-(?=\p{Ll})|(?<=\d)[.,:–](?=\d)|(?<=\p{Lu})\.(?=\d)|(?<=[\p{L}\d])\.(?=\p{Ll})|(?<=\b\p{Lu}h?)\.(?=\p{Lu}a?\b))`;
const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^<>"“”]*[^<>"“”.,;:!?'’)\]]`,
    String.raw`[\p{L}\d][\p{L}\d._+-]{0,63}@(?:[\p{L}\d-]+\.){1,6}(?:\p{Ll}{2,}|\p{Lu}{2,})(?![\p{L}\d])`,
    String.raw`[A-Z]{1,3}\$|Yahoo!|\[\d{1,3}\]`,
    String.raw`['’](?:[sSdm]|re|ve|ll|em|n['’]|\d0s)(?![\p{L}\p{N}])`,
    String.raw`(?<word>(?:(?<![\p{L}\p{N}.%)-])[-−.](?=\d)|^[@#](?=\p{L}))?${PART}(?:${JOINER}${PART})*)`,
    String.raw`\.{2,}|-{2,}|[!?]+|\*+|#+|=+|_+|\x60\x60|''(?!'(?!'))`,
    String.raw`.(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*`,
  ].join("|"),
  "gsu",
);
const CLITIC = /(?<=.)(?:n['’]t|['’](?:s|d|m|re|ve|ll))$|(?<=^can)not$/i;
/** ".NET", ".gitignore" and "./configure" open with no full stop, unless it is the last of a spaced ellipsis. */
const DOTTED_NAME = /^(?:\.(?:\p{Ll}{2,}|\p{Lu}{2,})|\.\.?(?=\/\p{L}))(?:[./_-]?[\p{L}\d])*/u;
const PLAIN_WORD = /^(?!cannot$)[a-z]+$/i;
const [SPACE, COMMA] = [0x20, 0x2c];
const LONGEST_COMMON_WORD = 30;

/**
 * Splits as the Penn Treebank does, with hyphenated words whole. `offset` is added to each position. Equal tokens
 * share the string in `spellings`, which saves memory and makes every later look-up of it faster.
 */
export function tokenize(text: string, offset = 0, spellings: Map<string, string> = new Map()): RawToken[] {
  const tokens: RawToken[] = [];
  const push = (start: number, end: number): void => {
    const spelling = text.slice(start, end);
    const shared = spellings.get(spelling);
    if (shared === undefined) spellings.set(spelling, spelling);
    tokens.push({ text: shared ?? spelling, start: offset + start, end: offset + end });
  };
  for (let next = 0; next < text.length; ) {
    const common = endOfCommonWord(text, next);
    if (common > next) {
      push(next, common);
      next = common + 1;
      if (text.charCodeAt(common) === COMMA) push(common, next++);
      continue;
    }
    CHUNK.lastIndex = next;
    const found = CHUNK.exec(text);
    if (!found) break;
    const { 0: chunk, index } = found;
    next = index + chunk.length;
    if (text[next] === " ") next++;
    if (PLAIN_WORD.test(chunk)) {
      push(index, index + chunk.length);
      continue;
    }
    const dotted = text.startsWith(" . ", index - 3) ? 0 : (DOTTED_NAME.exec(chunk)?.[0].length ?? 0);
    if (dotted > 0) push(index, index + dotted);
    TOKEN.lastIndex = dotted;
    for (let match = TOKEN.exec(chunk); match; match = TOKEN.exec(chunk)) {
      const word = match.groups?.word;
      const start = index + match.index;
      if (word && chunk[TOKEN.lastIndex] === "." && ownsStop(word, text, start + word.length))
        TOKEN.lastIndex++;
      const end = index + TOKEN.lastIndex;
      const clitic = word ? start + word.search(CLITIC) : start;
      if (clitic > start) push(start, clitic);
      push(Math.max(start, clitic), end);
    }
  }
  return tokens;
}

/** Most chunks are letters from A to Z, then a space or a comma and a space. For any other it gives `start`. */
function endOfCommonWord(text: string, start: number): number {
  const limit = Math.min(text.length - 2, start + LONGEST_COMMON_WORD);
  for (let end = start; end < limit; end++) {
    const code = text.charCodeAt(end);
    if ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) continue;
    const isEnd = code === SPACE || (code === COMMA && text.charCodeAt(end + 1) === SPACE);
    return isEnd && (end - start !== "cannot".length || PLAIN_WORD.test(text.slice(start, end)))
      ? end
      : start;
  }
  return start;
}

function ownsStop(word: string, text: string, stop: number): boolean {
  const after = text.slice(stop + 1, stop + 5);
  return !after.startsWith(".") && abbreviationOf(word, /^\s*\d/.test(after)) !== undefined;
}
