import { countWords, UNSPACED } from "@mas/tree";
import { lineJoiner } from "./hyphens.js";
import { isPageLabel, withoutRunningLines } from "./pages.js";
import {
  breaksOff,
  endsSentence,
  hasAtMostWords,
  isListItem,
  OPENS_SENTENCE,
  startsInLowerCase,
} from "./shape.js";

/** Text with lines longer than this is not hard-wrapped. */
const WIDEST_WRAP = 135;
/** Few sentences have more words than this. */
const MOST_WORDS = 50;
const RULE = /^(?:[-=_*~#] ?){3,200}$/;

/** The paragraphs of plain text, whether it is hard-wrapped or has one paragraph to a line. */
export function splitParagraphs(text: string): string[] {
  const pages = text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .split("\f")
    .map((page) => page.split("\n"));
  const lines = (pages.length > 1 ? withoutRunningLines(pages, String).flat() : pages[0]).filter(
    (line) => !isPageLabel(line.trim()),
  );
  if (isUnpunctuatedText(text)) return lines.map((line) => line.trim()).filter(Boolean);
  const width = wrapWidth(lines);
  const paragraphs: string[][] = [];
  let open: string[] = [];
  let afterBlank = true;
  let indent = 0;
  for (const written of lines) {
    const line = written.trim();
    if (line === "" || RULE.test(line)) {
      afterBlank = true;
      continue;
    }
    const last = open.at(-1);
    const lineIndent = written.search(/\S/);
    const continues =
      last !== undefined &&
      (afterBlank
        ? resumes(last, line)
        : wraps(open, line, width) && !(lineIndent > indent && endsSentence(last)));
    if (continues) open.push(line);
    else {
      open = [line];
      paragraphs.push(open);
    }
    afterBlank = false;
    indent = lineIndent;
  }
  return paragraphs.map(lineJoiner(text));
}

/** Captions and dictation may have next to no full stops. Their lines are then all that parts the sentences. */
export function isUnpunctuatedText(text: string): boolean {
  const sample = text.slice(0, 20_000);
  const stops = sample.match(/[.!?…]["'”’)]*(?:\s|$)|[。！？؟۔।]/g)?.length ?? 0;
  const most = MOST_WORDS + stops * 2 * MOST_WORDS;
  // A spaced word takes two characters at least, so most texts need no count.
  return (sample.length > 2 * most || UNSPACED.test(sample)) && countWords(sample) > most;
}

/** All of a plain text, cut at its blank lines. */
export function writtenPassages(text: string): string[] {
  const join = lineJoiner(text);
  return text.split(/\n\s*\n|\f/).map((block) => join(block.split("\n").map((line) => line.trim())));
}

/** The length that the longer lines reach, passing over the odd very long one. */
function wrapWidth(lines: readonly string[]): number {
  const lengths = new Uint32Array(lines.map((line) => line.trim().length).filter(Boolean)).sort();
  return lengths[Math.floor(lengths.length * 0.9)] ?? 0;
}

/** A page break or double spacing leaves a blank line inside a sentence. */
function resumes(last: string, line: string): boolean {
  if (endsSentence(last) || isListItem(line) || hasAtMostWords(last, 5)) return false;
  return startsInLowerCase(line) || breaksOff(last);
}

function wraps(open: readonly string[], line: string, width: number): boolean {
  const last = open[open.length - 1];
  const room = width * 0.75 - last.length - Math.max(line.indexOf(" "), 0);
  const isFull = width <= WIDEST_WRAP && room <= 0;
  if (/^[\d.]{1,8}\t/.test(line)) return false;
  if (isListItem(line)) return isFull && !isListItem(open[0]) && !endsSentence(last) && !last.endsWith(":");
  if (startsInLowerCase(line) || breaksOff(last)) return true;
  if (endsSentence(last)) return isFull;
  const mayBeHeading = open.length === 1 && hasAtMostWords(last, 16);
  return !mayBeHeading || (isFull && !OPENS_SENTENCE.test(line));
}
