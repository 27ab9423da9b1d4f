import { type Handler, Parser } from "htmlparser2";
import type { Article } from "../article.js";
import { lineJoiner } from "../clean/hyphens.js";
import { splitParagraphs } from "../clean/paragraphs.js";
import { raised } from "../clean/raised.js";
import { endsSentence, hasAtMostWords, isPlainWords, tidy } from "../clean/shape.js";
import { checkDepth } from "../limits.js";
import { isHeading, type Paragraph } from "../paragraph.js";
import { transcriptIn } from "../structure/transcript.js";
import { isFurniture } from "./html-furniture.js";

export interface OpenElement {
  readonly name: string;
  readonly classes: string;
  /** Where it starts in the HTML. */
  readonly offset: number;
  readonly parent?: OpenElement;
}

export interface Block extends Paragraph {
  readonly element?: OpenElement;
  /** True if all its words are in links. */
  readonly isLink: boolean;
}

export interface Prose {
  /** The first top-level heading. */
  readonly title?: string;
  readonly blocks: readonly Block[];
}

const BLOCK =
  /^(?:p|div|h[1-6]|li|[uod]l|d[td]|blockquote|section|article|main|header|footer|nav|aside|body|table|t[rdh]|hr|figure|pre|address|details|summary|form|center)$/;
/** In XHTML, `<script/>` is empty. It would otherwise swallow the rest of the page. */
const PARSING = { recognizeSelfClosing: true };
/** Stands for a <br>, since the source's own line feeds are mere spaces. */
const BREAK = "\u2028";

/** A heading or a cell with more words than this may be prose. */
const LONGEST_LABEL = 12;

/** The paragraphs of a page or a fragment, in one pass. Bare links, code and cells of data are left out. */
export function proseOf(html: string, place: string): Prose {
  const join = lineJoiner(html);
  const blocks: Block[] = [];
  let title: string | undefined;
  let pieces: string[] = [];
  let element: OpenElement | undefined;
  let hasOwnWords = false;
  let leadsAway = false;
  let level = 1;
  let superscriptAt = 0;
  let depth = 0;
  let furnitureDepth = Infinity;
  const inside = { heading: 0, cell: 0, item: 0, link: 0, pre: 0 };
  const count = (name: string, step: number): void => {
    if (/^h[1-6]$/.test(name)) inside.heading += step;
    else if (name === "td" || name === "th") inside.cell += step;
    else if (name === "li") inside.item += step;
    else if (name === "a") inside.link += step;
    else if (name === "pre") inside.pre += step;
    else if (name === "q") pieces.push(step > 0 ? "“" : "”");
  };
  const isProse = (text: string): boolean => {
    const isShort = hasAtMostWords(text, LONGEST_LABEL);
    if (inside.heading > 0) return !isShort && endsSentence(text) && text !== title;
    if (endsSentence(text)) return true;
    return hasOwnWords && !(inside.cell > 0 && inside.item === 0 && isShort && !text.endsWith(":"));
  };
  const paragraphsIn = (written: string, closed: string): string[] => {
    if (inside.pre > 0) return preformattedProse(written.replaceAll(BREAK, "\n"));
    const lines = written.split(BREAK);
    const text = lines.map((line) => join(line.split("\n").map((part) => part.trim())).trim()).join("\n");
    if (closed === "h1" && text !== "") title ??= text;
    if (text === "" || !isProse(text.replaceAll("\n", " "))) return [];
    return lines.length > 1 ? splitParagraphs(text) : [text];
  };
  const endBlock = (closed: string): void => {
    const written = pieces.join("");
    const texts = paragraphsIn(written, closed);
    for (const text of texts) blocks.push({ text, element, isLink: !hasOwnWords });
    // A heading that only leads to another page is a teaser's.
    if (texts.length === 0 && inside.heading > 0 && written.trim() !== "" && (hasOwnWords || !leadsAway))
      blocks.push({ text: tidy(written), level, element, isLink: false });
    [pieces, hasOwnWords, leadsAway] = [[], false, false];
  };
  const handlers: Partial<Handler> = {
    onopentag(name, attributes) {
      checkDepth(place, ++depth);
      if (depth > furnitureDepth) return;
      if (BLOCK.test(name)) endBlock("");
      if (isFurniture(name, (key) => attributes[key])) {
        furnitureDepth = depth;
        return;
      }
      element = { name, classes: attributes.class ?? "", offset: parser.startIndex, parent: element };
      if (/^h[1-6]$/.test(name)) level = Number(name[1]);
      leadsAway ||= name === "a" && /^[^#]/.test(attributes.href ?? "");
      if (name === "br") pieces.push(BREAK);
      else if (name === "sup") superscriptAt = pieces.length;
      else count(name, 1);
    },
    ontext(text) {
      if (depth >= furnitureDepth) return;
      pieces.push(text);
      hasOwnWords ||= inside.link === 0 && /\p{L}/u.test(text);
    },
    onclosetag(name) {
      if (depth < furnitureDepth) {
        if (BLOCK.test(name)) endBlock(name);
        if (name === "sup") pieces.push(raised(pieces.splice(superscriptAt).join(""), pieces.at(-1) ?? ""));
        count(name, -1);
        element = element?.parent;
      }
      if (depth-- === furnitureDepth) furnitureDepth = Infinity;
    },
  };
  const parser: Parser = new Parser(handlers, PARSING);
  parser.end(html);
  endBlock("");
  return { title, blocks };
}

/** Mail archives, standards and old reports keep their prose in <pre>, where others keep code. */
function preformattedProse(text: string): string[] {
  const paragraphs = splitParagraphs(text);
  const prose = new Set(
    paragraphs.filter((paragraph) => isPlainWords(paragraph) && !hasAtMostWords(paragraph, 5)),
  );
  const length = [...prose].filter(endsSentence).reduce((sum, paragraph) => sum + paragraph.length, 0);
  // Code has a sentence here and there, in its comments.
  if (length * 3 < paragraphs.join("").length) return [];
  return paragraphs.filter(
    (paragraph) => prose.has(paragraph) || (isPlainWords(paragraph) && endsSentence(paragraph)),
  );
}

/** HTML in a field of a feed or a record. Without tags for them, its line feeds are its breaks. */
export function fragmentOf(fragment: string, place: string): Article {
  // Text such as "<ann@example.org>" is no tag.
  const marked = fragment.replace(/<(?=[\w.+-]{1,64}(?:@|:\/\/))/g, "&lt;");
  const html = /<(?:p|br|div|li)\b/i.test(marked) ? marked : marked.replaceAll("\n", "<br>");
  return articleInMarkup(html, proseOf(html, place).blocks);
}

/** `blocks` are those that were chosen from `html`. */
export function articleInMarkup(html: string, blocks: readonly Block[]): Article {
  const paragraphs = blocks.every(isHeading) ? [] : blocks.map(({ text, level }) => ({ text, level }));
  return {
    paragraphs: transcriptIn(paragraphs) ?? paragraphs,
    isMarkup: true,
    passages: () => passagesOf(html),
  };
}

/** An HTML e-mail as its plain twin would be, with a ">" for each <blockquote> around a paragraph. */
export function mailTextOf(html: string, place: string): string {
  const marksOf = (element: OpenElement | undefined): string =>
    element ? marksOf(element.parent) + (element.name === "blockquote" ? "> " : "") : "";
  // The fields of a quoted header are parted by <br>, and must keep their lines.
  const { blocks } = proseOf(html.replace(/<br\b[^<>]*>(?=\s*<(?:b|strong)>)/gi, "<p>"), place);
  return blocks.map(({ text, element }) => marksOf(element) + text).join("\n\n");
}

/** Every block of text in a page, whatever its part. */
export function passagesOf(html: string): string[] {
  const passages = [""];
  let unseen = 0;
  const onTag = (name: string, step: number): void => {
    if (/^(?:script|style|svg|template|title|noscript|iframe)$/.test(name)) unseen += step;
    else if (BLOCK.test(name) || /^(?:figcaption|caption|option|button)$/.test(name)) passages.push("");
    else if (name === "br") passages[passages.length - 1] += " ";
  };
  const handlers: Partial<Handler> = {
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext(text) {
      if (unseen === 0) passages[passages.length - 1] += text;
    },
  };
  new Parser(handlers, PARSING).end(html);
  return passages.map((passage) => passage.trim()).filter(Boolean);
}
