import { tidy } from "../clean/shape.js";

const SEPARATOR = / [|·•»:—–-]{1,2} /;

export interface Headline {
  readonly text: string;
  /** The heading that shows it, if one does. */
  readonly heading?: Element;
}

/** The heading that the page's stated titles bear out, or else the first of those, without the site's name. */
export function headlineOf(page: Document, stated: readonly string[], site: string | undefined): Headline {
  const titles = [...stated, page.querySelector("title")?.textContent ?? ""].map(tidy).filter(Boolean);
  const isSite = (text: string): boolean =>
    site !== undefined && lettersOf(text) !== "" && lettersOf(site).includes(lettersOf(text));
  const headings = [...page.querySelectorAll("h1, h2")]
    .map((heading) => ({ heading, text: tidy(heading.textContent ?? "") }))
    .filter(({ heading, text }) => /\p{L}/u.test(text) && !isSite(text) && !isLogo(heading));
  const borneOut = headings
    .filter(({ text }) => titles.some((title) => isMainPart(text, title)))
    .sort((a, b) => b.text.length - a.text.length);
  if (borneOut.length > 0) return borneOut[0];
  const first = headings.find(({ heading }) => heading.localName === "h1");
  const parts = (titles[0] ?? "").split(SEPARATOR);
  const text =
    parts.length > 1 && isSite(parts[parts.length - 1]) ? parts.slice(0, -1).join(" - ") : titles[0];
  return { text: (text && !isSite(text) ? text : first?.text) ?? "", heading: first?.heading };
}

/** "Tidings" is in "Old pier to close | Tidings", but is not its main part. */
function isMainPart(text: string, title: string): boolean {
  const longest = Math.max(...title.split(SEPARATOR, 10).map((part) => lettersOf(part).length));
  const isFirst = lettersOf(title.split(SEPARATOR, 1)[0]) === lettersOf(text) && text.split(" ").length > 3;
  return lettersOf(title).includes(lettersOf(text)) && (isFirst || lettersOf(text).length >= longest * 0.6);
}

function isLogo(heading: Element): boolean {
  const link = heading.querySelector("a") ?? heading.closest("a");
  const names = `${heading.getAttribute("class")} ${heading.getAttribute("id")}`;
  return (
    /^(?:https?:\/\/[^/]+\/?|\/(?:index\.\w+)?)$/.test(link?.getAttribute("href") ?? "") ||
    /logo|brand|site-?(?:title|name)/i.test(names)
  );
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
