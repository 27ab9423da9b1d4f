import { endsSentence, hasAtMostWords, isListItem } from "./shape.js";

const LONGEST_TITLE = 20;
const LONGEST_HEADING = 12;
/** More unpunctuated lines than this in a row are a list or someone's notes. */
const LONGEST_RUN = 2;

function isUnpunctuated(paragraph: string, words: number): boolean {
  return !endsSentence(paragraph) && !/[:;,]$/.test(paragraph) && hasAtMostWords(paragraph, words);
}

/** Parts the headline from the body, and leaves out the headings, which no summary should quote. */
export function splitHeadings(paragraphs: readonly string[]): { headline?: string; body: string[] } {
  if (!paragraphs.some(endsSentence)) return { body: [...paragraphs] };
  const hasHeadline = isUnpunctuated(paragraphs[0], LONGEST_TITLE) && !isListItem(paragraphs[0]);
  const body: string[] = [];
  let run = 0;
  for (const paragraph of paragraphs.slice(hasHeadline ? 1 : 0)) {
    const isBulleted = isListItem(paragraph) && !/^\d/.test(paragraph);
    if (isUnpunctuated(paragraph, LONGEST_HEADING) && !isBulleted) run++;
    else {
      if (run <= LONGEST_RUN) body.length -= run;
      run = 0;
    }
    body.push(paragraph);
  }
  return { headline: hasHeadline ? paragraphs[0] : undefined, body };
}
