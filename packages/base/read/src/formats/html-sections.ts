import { endsSentence, hasAtMostWords } from "../clean/shape.js";
import { isHeading, textsOf } from "../paragraph.js";
import type { Block, OpenElement } from "./html-prose.js";

/** A kind of block makes up the story if it has this share of what was chosen. */
const LEAST_SHARE = 0.25;
const FEWEST_WORDS = 6;

/**
 * Readability chooses one element and its neighbours, so of a story in several sections it may keep only the largest.
 * This puts back the page's other blocks that are marked up as the chosen ones are, within the same <article>.
 */
export function withOtherSections(chosen: readonly Block[], page: readonly Block[]): Block[] {
  const prose = chosen.filter((block) => !isHeading(block));
  const positions = new Map(prose.map(({ text }, at) => [text, at]));
  const chosenHeadings = new Set(textsOf(chosen.filter(isHeading)));
  const total = prose.reduce((sum, { text }) => sum + text.length, 0);
  const kinds = page.map(({ element }) => kindsOf(element));
  const lengths = new Map<string, number>();
  for (const [at, { text }] of page.entries())
    for (const kind of positions.has(text) ? kinds[at] : [])
      lengths.set(kind, (lengths.get(kind) ?? 0) + text.length);
  const isStory = (kind: string): boolean => (lengths.get(kind) ?? 0) >= total * LEAST_SHARE;

  // The blocks to put ahead of each chosen one, and after the last.
  const ahead: Block[][] = Array.from({ length: prose.length + 1 }, () => []);
  const added = new Set<string>();
  let headings: Block[] = [];
  let next = 0;
  for (const [at, block] of page.entries()) {
    const { text, isLink } = block;
    if (isHeading(block)) {
      headings.push(block);
      continue;
    }
    const position = positions.get(text);
    const isProse = endsSentence(text) && !isLink && !hasAtMostWords(text, FEWEST_WORDS - 1);
    if (position !== undefined) {
      // The page's own headings, since Readability changes their levels.
      ahead[position].push(...headings.filter((heading) => chosenHeadings.has(heading.text)));
      next = position + 1;
    } else if (isProse && kinds[at].some(isStory) && !added.has(text)) {
      added.add(text);
      ahead[next].push(...headings.slice(-1), block);
    }
    headings = [];
  }
  return ahead.flatMap((blocks, at) => [...blocks, ...prose.slice(at, at + 1)]);
}

/** Blocks are alike if they and their parents have the same classes or, in an <article> or <main>, the same tags. */
function kindsOf(element: OpenElement | undefined): string[] {
  const path: OpenElement[] = [];
  for (let open = element; open; open = open.parent) path.push(open);
  const scope = path.find(({ name }) => name === "article") ?? path.find(({ name }) => name === "main");
  const styled = path.slice(0, 2).map(({ name, classes }) => `${name}.${classes.replace(/\d+/g, "")}`);
  const tags = path.map(({ name }) => name).join(" ");
  const hasClass = path.slice(0, 2).some(({ classes }) => classes !== "");
  const byClass = `${scope?.offset} ${styled} ${hasClass ? "" : path.map(({ classes }) => classes)}`;
  return scope ? [byClass, `${scope.offset} ${tags} ${element?.classes}`] : [byClass];
}
