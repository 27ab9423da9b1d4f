import { Parser } from "htmlparser2";
import { DOMParser } from "linkedom/worker";
import { checkDepth } from "../limits.js";

/** Readability's work grows with the square of each element's depth. */
const MOST_WORK = 30_000_000;
/** These would only be built to be thrown away. */
const UNSEEN = /^(?:script|style|svg|template)$/;
const SHELL = /^(?:html|head|body)$/;

export interface Page {
  readonly document: Document;
  /** False if the page was too large to search for its article, so that `document` has its start only. */
  readonly isWhole: boolean;
}

/**
 * linkedom's own parser keeps the letter case of attributes, lets `<script/>` swallow the page, and does not supply
 * a missing <html>, <head> or <body>. So this builds its tree from the parser's events.
 */
export function parsePage(html: string, place: string): Page {
  const blank = "<!doctype html><html><head></head><body></body></html>";
  const document = new DOMParser().parseFromString(blank, "text/html") as unknown as Document;
  const open: (Element | undefined)[] = [document.body];
  let work = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(place, open.length);
        const parent = open.at(-1);
        const isUnseen = UNSEEN.test(name) && !/ld\+json/i.test(attributes.type ?? "");
        if (!parent || isUnseen || SHELL.test(name)) {
          open.push(isUnseen ? undefined : parent);
          return;
        }
        const element = document.createElement(name);
        for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
        (name === "title" ? document.head : parent).append(element);
        open.push(element);
        work += 1000 + open.length ** 2;
        if (work > MOST_WORK) parser.pause();
      },
      ontext(text) {
        const last = open.at(-1)?.lastChild;
        if (last?.nodeName === "#text") last.textContent += text;
        else open.at(-1)?.append(text);
      },
      onclosetag: () => open.pop(),
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return { document, isWhole: work <= MOST_WORK };
}
