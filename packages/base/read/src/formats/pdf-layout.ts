import { countWords } from "@mas/tree";
import type { Article } from "../article.js";
import { isMostlyFigures } from "../clean/debris.js";
import { levelOf } from "../clean/headings.js";
import { lineJoiner } from "../clean/hyphens.js";
import { isPageLabel, withoutRunningLines } from "../clean/pages.js";
import { printedDate } from "../clean/printed-date.js";
import { endsSentence, isListItem, isPlainWords } from "../clean/shape.js";
import { webAddress } from "../links.js";
import type { Paragraph } from "../paragraph.js";
import { transcriptIn } from "../structure/transcript.js";
import { momentOf } from "../times.js";
import { blocksOf, commonest, type PdfBlock } from "./pdf-blocks.js";
import type { PdfLine } from "./pdf-lines.js";
import { inReadingOrder } from "./pdf-order.js";

/** Captions, footnotes and a browser's printed header are smaller than this share of the body's type. */
const SMALL_PRINT = 0.86;
const LARGE_PRINT = 1.12;
/** A paragraph in small or monospaced type belongs to the story if it has this many words, as an abstract does. */
const LONG_PARAGRAPH = 40;
const LONGEST_MASTHEAD = 4;
const MOST_FRONT_BLOCKS = 12;

type Page = readonly PdfLine[];

/** Rebuilds the paragraphs from the size and position of the lines. */
export function articleOf(pages: readonly Page[]): Article {
  const marked = pages.flat().filter((line) => !line.isArtifact);
  // Some programs mark all their text as artifacts.
  const all = marked.length > 0 ? marked : pages.flat();
  const size = commonest(all, (line) => Math.round(line.size * 2) / 2);
  const isTypewritten = commonest(all, (line) => Number(line.isMonospaced)) === 1;
  const isBodyType = (line: PdfLine): boolean =>
    line.size >= size * SMALL_PRINT && (isTypewritten || !line.isMonospaced);
  const content = pages.map((page) => page.filter((line) => !line.isArtifact || marked.length === 0));
  // A page's header may be drawn at any point, so its place is found by height.
  const downwards = content.map((page) => page.toSorted((a, b) => b.baseline - a.baseline));
  const inner = new Set(withoutRunningLines(downwards, ({ text }) => text).flat());
  // The title may come back as the running header.
  for (const line of content[0])
    if (line.size >= size * LARGE_PRINT && /\p{L}/u.test(line.text)) inner.add(line);
  const orderedPages = content.map((page) => inReadingOrder(page.filter((line) => inner.has(line))));
  const ordered = orderedPages.flat();

  const join = lineJoiner(ordered.map(({ text }) => text).join("\n"));
  const textOf = (block: PdfBlock): string => join(block.map(({ text }) => text));
  const longBlocks = blocksOf(ordered).blocks.filter((block) => isLongProse(textOf(block)));
  const otherProse = new Set(longBlocks.flat());
  const { blocks, moved } = blocksOf(ordered.filter((line) => isBodyType(line) || otherProse.has(line)));
  const isHeading = (block: PdfBlock): boolean =>
    block[0].size >= size * LARGE_PRINT && !/(?<!\b\p{Lu})\.["”’]?$/u.test(textOf(block));

  const opening = blocks.findIndex(
    (block) =>
      !isHeading(block) && (endsSentence(textOf(block)) || block.length > 2 || isListItem(block[0].text)),
  );
  const front = opening <= MOST_FRONT_BLOCKS ? blocks.slice(0, Math.max(opening, 0)) : [];
  const title = titleAmong((front.length > 0 ? front : blocks.slice(0, 3)).filter(isHeading), textOf, size);
  // Short lines around the title are a masthead, a byline or a date.
  const isFrontMatter = (block: PdfBlock): boolean =>
    title !== undefined &&
    front.includes(block) &&
    countWords(textOf(block)) <= 12 &&
    !textOf(block).endsWith(":");
  const isRow = (block: PdfBlock): boolean => !endsSentence(textOf(block)) && isMostlyFigures(textOf(block));
  const body = blocks.filter((block) => !isHeading(block) && !isFrontMatter(block) && !isRow(block));
  const inBody = new Set(body);
  const sizeOf = ([line]: PdfBlock): number => Math.round(line.size);
  const headingSizes = new Set(
    blocks.filter((block) => isHeading(block) && textOf(block) !== title).map(sizeOf),
  );
  const paragraphs = blocks.flatMap((block): Paragraph[] => {
    const text = textOf(block);
    const level = levelOf(text) ?? 1 + [...headingSizes].filter((other) => other > sizeOf(block)).length;
    // The authors' names are as large as a heading, but only the last line above the prose can be one.
    if (isHeading(block)) return front.includes(block) && block !== front.at(-1) ? [] : [{ text, level }];
    const runIn = block[0].heading ? [{ text: block[0].heading, level }] : [];
    return inBody.has(block) ? [...runIn, { text }] : [];
  });
  const inPlace = new Set(body.filter((block) => !moved.has(block)).flat());
  return {
    title,
    ...momentOf(front.map((block) => printedDate([textOf(block)])).find(Boolean) ?? ""),
    url: printedAddress(pages[0]),
    paragraphs: transcriptIn(paragraphs) ?? paragraphs,
    pages: orderedPages.map((page) => page.flatMap((line) => (inPlace.has(line) ? line.text : []))),
    passages: () =>
      pages.flatMap((page) =>
        blocksOf(inReadingOrder(page)).blocks.flatMap((block) => [
          ...block.flatMap(({ heading }) => heading ?? []),
          textOf(block),
        ]),
      ),
  };
}

/** Not a footnote, which opens with its mark, nor a reference, which is mostly names. */
function isLongProse(text: string): boolean {
  const words = countWords(text);
  const isMostlyLowerCase = (text.match(/ \p{Ll}/gu)?.length ?? 0) > words * 0.7;
  const isSentences = /^["“]?\p{Lu}/u.test(text) && endsSentence(text);
  return words >= LONG_PARAGRAPH && isSentences && isMostlyLowerCase && isPlainWords(text);
}

/** The largest heading, unless it is a masthead: a few words, above a headline that has more. */
function titleAmong(
  headings: readonly PdfBlock[],
  textOf: (block: PdfBlock) => string,
  bodySize: number,
): string | undefined {
  const named = headings
    .map((block, at) => ({ at, text: textOf(block), size: block[0].size }))
    .filter(({ text }) => /\p{L}{2}/u.test(text) && !isPageLabel(text))
    .sort((a, b) => b.size - a.size);
  const [largest] = named;
  if (!largest || countWords(largest.text) > LONGEST_MASTHEAD) return largest?.text;
  const headline = named.find(
    ({ at, text, size }) => at > largest.at && countWords(text) > LONGEST_MASTHEAD && size >= bodySize * 1.3,
  );
  return (headline ?? largest).text;
}

/** A browser prints a page's address beside its count of pages, or cuts it short if it is long. */
function printedAddress(page: Page): string | undefined {
  const footer = page.map(({ text }) => /^(https?:\/\/\S+) 1\/\d+$/.exec(text)?.[1]).find(Boolean);
  return footer && !/…|\.\.\./.test(footer) ? webAddress(footer) : undefined;
}
