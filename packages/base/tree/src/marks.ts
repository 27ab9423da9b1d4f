import { isWordlike, type RawToken } from "./sentence.js";

/** Token positions of a pair of quotation marks or brackets. One is absent when it lies in another sentence. */
export interface MarkPair {
  readonly kind: "quotation" | "bracket";
  readonly open?: number;
  readonly close?: number;
}

interface Family {
  readonly kind: MarkPair["kind"];
  readonly opens: readonly string[];
  readonly closes: readonly string[];
  readonly alsoApostrophe?: boolean;
}

const FAMILIES: readonly Family[] = [
  { kind: "bracket", opens: ["(", "[", "{"], closes: [")", "]", "}"] },
  { kind: "quotation", opens: ['"', "“", "``", "«", "„"], closes: ['"', "”", "''", "»"] },
  { kind: "quotation", opens: ["'", "‘", "`"], closes: ["'", "’"], alsoApostrophe: true },
];
const MARKS: ReadonlySet<string> = new Set(FAMILIES.flatMap(({ opens, closes }) => [...opens, ...closes]));

/** The token's text, with »German« and „German“ quotation marks turned into the English ones that face the same way. */
export function facingMark(tokens: readonly RawToken[], at: number): string {
  const { text, start, end } = tokens[at];
  if (text !== "»" && text !== "«" && text !== "“") return text;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  const touchesLeft = before?.end === start && !/^[([—–]$/.test(before.text);
  const touchesRight = after?.start === end && !/^[.,;:!?)\]—–]$/.test(after.text);
  if (text === "»") return touchesRight && !touchesLeft ? "“" : text;
  return touchesLeft && !touchesRight ? "”" : text;
}

/** Pairs up the quotation marks and brackets of one sentence. */
export function pairMarks(tokens: readonly RawToken[]): MarkPair[] {
  const pairs: MarkPair[] = [];
  const marks: number[] = [];
  for (let at = 0; at < tokens.length; at++) if (MARKS.has(tokens[at].text)) marks.push(at);
  if (marks.length === 0) return pairs;
  for (const family of FAMILIES) {
    const open: number[] = [];
    const lone = !family.alsoApostrophe;
    for (const at of marks) {
      const mark = facingMark(tokens, at);
      const opens = family.opens.includes(mark);
      const closes = family.closes.includes(mark);
      if (opens && (!closes || startsWord(tokens, at, open.length > 0))) open.push(at);
      else if (closes && open.length > 0) pairs.push({ kind: family.kind, open: open.pop(), close: at });
      else if (closes && lone && !isInchMark(tokens, at)) pairs.push({ kind: family.kind, close: at });
    }
    if (lone) for (const at of open) pairs.push({ kind: family.kind, open: at });
  }
  return pairs;
}

/** A straight mark opens or closes by the side on which it touches a word. */
function startsWord(tokens: readonly RawToken[], at: number, insideQuotation: boolean): boolean {
  const touchesLeft = at > 0 && tokens[at - 1].end === tokens[at].start;
  const touchesRight = tokens[at + 1]?.start === tokens[at].end;
  if (touchesLeft !== touchesRight) return touchesRight;
  return !insideQuotation && at + 1 < tokens.length && isWordlike(tokens[at + 1].text);
}

function isInchMark(tokens: readonly RawToken[], at: number): boolean {
  return tokens[at].text === '"' && at > 0 && /\d$/.test(tokens[at - 1].text) && at + 1 < tokens.length;
}
