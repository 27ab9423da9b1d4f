import type { Citation } from "../article.js";
import { endsSentence, hasAtMostWords, tidy } from "../clean/shape.js";
import { momentOf } from "../times.js";

/** A standfirst and a caption may come between the headline and the date. More prose than this is the story. */
const MOST_PROSE = 600;
const MOST_NODES = 600;
const MOST_WORDS = 10;

/** The date that is printed under the headline, for a page that states none for machines. */
export function dateUnder(heading: Element): Pick<Citation, "date" | "time"> {
  let prose = 0;
  let node: Node | undefined = following(heading, false);
  for (let count = 0; node && count < MOST_NODES && prose < MOST_PROSE; count++) {
    const isText = node.nodeName === "#text";
    const text = tidy(
      (isText ? node.textContent : (node as Partial<Element>).getAttribute?.("datetime")) ?? "",
    );
    const isLabel = hasAtMostWords(text, MOST_WORDS) && (!endsSentence(text) || /[ap]\.m\.$/i.test(text));
    const moment = isLabel && !/^[\d.,]{1,7}$|^\d+$/.test(text) ? momentOf(text) : {};
    if (moment.date) return moment;
    if (!isLabel) prose += text.length;
    node = following(node, !/^(?:script|figure|figcaption|aside|nav|blockquote)$/i.test(node.nodeName));
  }
  return {};
}

function following(node: Node, entersIt: boolean): Node | undefined {
  if (entersIt && node.firstChild) return node.firstChild;
  let outer: Node | null = node;
  while (outer && !outer.nextSibling) outer = outer.parentNode;
  return outer?.nextSibling ?? undefined;
}
