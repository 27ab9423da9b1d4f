import { UNSPACED } from "@mas/tree";

const NUMBER =
  "one|two|three|four|five|six|seven|eight|nine|twelve|(?:twen|thir|for|fif|six|seven|eigh|nine)ty";
const OPENS_COMPOUND = new RegExp(
  `^(?:${NUMBER}|self|well|ill|half|all|anti|non|mid|vice|high|low|long|short|full|cross|first|second|third|best|so|year)$`,
);
const CLOSES_COMPOUND =
  /^(?:based|backed|owned|related|led|run|made|free|like|old|year|month|week|term|scale|class|level|profit|up|off|wing|elect)$/;

/**
 * Joins wrapped lines of `text`. A hyphen at a line's end may belong to the word (well-known) or to the
 * typesetter (con-struction). The text's own spelling elsewhere decides, and failing that the two halves.
 */
export function lineJoiner(text: string): (lines: readonly string[]) => string {
  let vocabulary: ReadonlySet<string> | undefined;
  const belongsToWord = (head: string, tail: string): boolean => {
    vocabulary ??= unbrokenWords(text);
    if (vocabulary.has(head + tail)) return false;
    if (vocabulary.has(`${head}-${tail}`) || head.includes("-") || tail.includes("-")) return true;
    if (OPENS_COMPOUND.test(head) || CLOSES_COMPOUND.test(tail)) return true;
    return head.length > 3 && tail.length > 3 && (vocabulary.has(head) || vocabulary.has(tail));
  };
  const beforeNext = (line: string, next: string): string => {
    if (line.endsWith("\u00ad") || /\S[–—]$/.test(line.slice(-2))) return line;
    // Chinese and Japanese wrap anywhere, even inside a word.
    if (UNSPACED.test(line.slice(-3)) && UNSPACED.test(next.slice(0, 6))) return line;
    const ending = /[-‐]$/.test(line.slice(-1)) ? line.slice(-40) : "";
    const head = /[\p{L}\d][\p{L}\d-]*(?=[-‐]$)/u.exec(ending)?.[0];
    if (head === undefined || head.endsWith("-") || /^(?:and|or) /.test(next)) return `${line} `;
    const tail = /^\p{Ll}[\p{L}-]*/u.exec(next)?.[0];
    const keep =
      tail === undefined || /(?:\d|\p{Lu})$/u.test(head) || belongsToWord(head.toLowerCase(), tail);
    return keep ? line : line.slice(0, -1);
  };
  return (lines) =>
    lines.map((line, at) => (at + 1 < lines.length ? beforeNext(line, lines[at + 1]) : line)).join("");
}

function unbrokenWords(text: string): Set<string> {
  const words = new Set<string>();
  for (const [word] of text.matchAll(/\p{L}[\p{L}‐-]{0,40}(?:(?<=[-‐])\s{1,80}\p{L}{1,40})?/gu)) {
    if (!/\s/.test(word)) words.add(word.toLowerCase());
  }
  return words;
}
