import MarkdownIt from "markdown-it";
import type { TextReader } from "../article.js";
import { checkTextLength } from "../limits.js";
import { webAddress } from "../links.js";
import { momentsOf } from "../records/record-dates.js";
import { articleInMarkup, passagesOf, proseOf } from "./html-prose.js";

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=\s*(?:#.*\n)*["']?[\w-]+["']? *[:=])(.{0,20000}?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/s;
const FOOTNOTE = /^\[\^[\w-]{1,40}\]:.*|\[\^[\w-]{1,40}\]/gm;

/** Code is not prose, but the command directly under "Installation" is often all that the section says. */
function keepCommands({ renderer, utils }: InstanceType<typeof MarkdownIt>): void {
  const { fence } = renderer.rules;
  renderer.rules.fence = (tokens, at, ...rest) => {
    const isAsked = tokens[at - 1]?.type === "heading_close" && /install/i.test(tokens[at - 2].content);
    const command = /^(?:\$ )?([a-z].{3,80})$/m.exec(tokens[at].content)?.[1].trimEnd();
    return isAsked && command
      ? `<p>\`${utils.escapeHtml(command)}\`.</p>`
      : (fence?.(tokens, at, ...rest) ?? "");
  };
}

export const read: TextReader = async ({ name, text }, options) => {
  checkTextLength(name, text.length);
  const [matter = "", fence = "", settings = ""] = FRONT_MATTER.exec(text) ?? [];
  const fields = fence === "---" ? (await import("./front-matter.js")).yamlFields(settings) : {};
  const field = (...keys: string[]): string =>
    keys.map((key) => fields[key]).find((value) => typeof value === "string") ?? "";
  const html = new MarkdownIt({ html: true })
    .use(keepCommands)
    .render(text.slice(matter.length).replace(FOOTNOTE, ""));
  const { title, blocks } = proseOf(html, name);
  const written = field("date", "pubdate", "publishdate", "published");
  const [moment] = momentsOf([{ place: name, text: written }], options);
  // Web clippers put the address under "source".
  const clipped = webAddress(field("source"));
  const url = webAddress(field("canonical_url", "url", "link")) ?? clipped;
  const source = clipped ? field("site", "publisher") : field("source", "site", "publisher");
  const passages = (): string[] =>
    passagesOf(new MarkdownIt({ html: true }).render(text.slice(matter.length)));
  const about = { title: field("title") || title, author: field("author"), ...moment, url, source };
  return [{ ...about, ...articleInMarkup(html, blocks), passages }];
};
