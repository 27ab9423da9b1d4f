import { webAddress } from "../links.js";

/** The feed that a site's or a section's front page stands for. An article names its site's feed too, but is read itself. */
export function feedOfFrontPage(page: Document, url: string | undefined): string | undefined {
  const link = [...page.querySelectorAll("link[rel~=alternate i][type]")].find((element) =>
    /^application\/(?:rss\+xml|atom\+xml|feed\+json)/i.test(element.getAttribute("type") ?? ""),
  );
  const feed = webAddress(link?.getAttribute("href"), url, page.querySelector("base")?.getAttribute("href"));
  if (!feed || !url) return undefined;
  const { pathname, search } = new URL(url);
  const path = pathname.replace(/\/(?:index\.\w+)?$/, "");
  if (path === "") return search === "" ? feed : undefined;
  const isArticle = page.querySelector("meta[property='og:type'][content=article]") !== null;
  const isComments = /\bcomments\b/i.test(link?.getAttribute("title") ?? "");
  const under = new URL(feed).pathname;
  const isOwn = under.startsWith(`${path}/`) || under.startsWith(`${path}.`);
  return isOwn && !isArticle && !isComments ? feed : undefined;
}
