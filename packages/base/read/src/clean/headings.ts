import { tally } from "@mas/tree";
import { isHeading, type Paragraph, textsOf } from "../paragraph.js";
import { endsSentence, hasAtMostWords, isListItem } from "./shape.js";

const LONGEST_TITLE = 20;
const LONGEST_HEADING = 12;
/** More unpunctuated lines than this in a row are a list or someone's notes. */
const LONGEST_RUN = 2;
const SPEAKER = /^(?:\p{Lu}[\p{L}.'’-]* ?){1,3}\d?: /u;
const SECTION_NUMBER = /^\d\d?(?:\.\d\d?)*(?=\.? )/;
/** Papers and reports run these into the paragraph that they head. */
const RUN_IN =
  /(?<=^|[.!?] )(abstract|(?:executive )?summary|background|objectives?|methods?|results|findings|conclusions?|^(?:agency|action|dates|addresses)(?=: )|keywords|index terms)(?: ?[—–] ?|[:.] |--)(?=\S)/gi;

function isUnpunctuated({ text, turn, level }: Paragraph, words: number): boolean {
  return !turn && !level && !endsSentence(text) && !/[:;,]$/.test(text) && hasAtMostWords(text, words);
}

/** In a transcript, the first line may be a speaker's: a name that comes back, or one with a time or a speech. */
function opensTranscript([first, ...rest]: readonly string[]): boolean {
  const label = SPEAKER.exec(first)?.[0];
  if (label) return rest.filter((paragraph) => SPEAKER.test(paragraph)).length >= Math.min(2, rest.length);
  return (
    hasAtMostWords(first, 4) && (rest.slice(1).includes(first) || /^speaker \w+|\d:\d\d[)\]]?$/i.test(first))
  );
}

/** Marks the headings that are typed into a paragraph: "## Results", "Abstract—We show…". */
export function withTypedHeadings(paragraph: Paragraph): Paragraph[] {
  const { text } = paragraph;
  if (isHeading(paragraph) || paragraph.turn) return [paragraph];
  const hashes = /^#{1,6}(?= \S)/.exec(text)?.[0].length;
  if (hashes && hasAtMostWords(text, LONGEST_HEADING) && !text.endsWith("."))
    return [{ text: text.replace(/^#+ | #+$/g, ""), level: hashes }];
  if (text.slice(0, 30).search(RUN_IN) !== 0 || !/^\p{Lu}/u.test(text)) return [paragraph];
  const parts = text.split(RUN_IN).slice(1);
  if (/^(?:keywords|index terms)$/i.test(parts[0])) return [];
  return parts.map((part, at) => (at % 2 === 0 ? { text: part, level: 2 } : { text: part.trim() }));
}

/**
 * Parts the headline from the body, and takes out the short lines between paragraphs, which no summary should quote.
 * With `guessesHeadings`, those that read as headings are marked as such.
 */
export function splitHeadings(
  paragraphs: readonly Paragraph[],
  title: string,
  guessesHeadings: boolean,
): { headline?: string; body: Paragraph[] } {
  const prose = paragraphs.filter((paragraph) => !isHeading(paragraph));
  const texts = textsOf(prose);
  if (!texts.some(endsSentence)) return { body: [...paragraphs] };
  const [first] = prose;
  // Under a title, a long first line is a standfirst or a sentence that lacks its stop.
  const longest = title === "" || title.includes(first.text) ? LONGEST_TITLE : LONGEST_HEADING;
  const hasHeadline = isUnpunctuated(first, longest) && !isListItem(first.text) && !opensTranscript(texts);
  const isTranscript = texts.filter((text) => SPEAKER.test(text)).length * 2 > texts.length;
  const guessed = new Set<Paragraph>();
  const dropped = new Set<Paragraph>(hasHeadline ? [first] : []);
  let run: Paragraph[] = [];
  for (const paragraph of prose.slice(hasHeadline ? 1 : 0)) {
    const { text } = paragraph;
    const isBulleted = isListItem(text) && !/^\d/.test(text);
    if (isUnpunctuated(paragraph, LONGEST_HEADING) && !isBulleted && !(isTranscript && SPEAKER.test(text))) {
      run.push(paragraph);
      continue;
    }
    for (const line of run.length <= LONGEST_RUN ? run : [])
      (readsAsHeading(line.text) ? guessed : dropped).add(line);
    run = [];
  }
  const counts = tally(textsOf([...guessed]));
  // One such line is as likely to be a caption or a credit, and one that keeps coming back is a page's furniture.
  const headings = new Set(
    [...guessed].filter(({ text }) => guessesHeadings && (counts.get(text) ?? 0) <= 2),
  );
  const body = paragraphs
    .filter((line) => (guessed.has(line) ? headings.has(line) && headings.size > 1 : !dropped.has(line)))
    .map((line) => (guessed.has(line) ? { text: line.text, level: levelOf(line.text) ?? 2 } : line));
  return { headline: hasHeadline ? first.text : undefined, body };
}

function readsAsHeading(text: string): boolean {
  return /^[\d. ]*\p{Lu}[\p{L}\d ,:&'’/-]+$/u.test(text) && hasAtMostWords(text, 8);
}

/** "2.1 Methods" is at level 2. */
export function levelOf(heading: string): number | undefined {
  return SECTION_NUMBER.exec(heading)?.[0].split(".").length;
}
