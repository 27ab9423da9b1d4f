import MarkdownIt from "markdown-it";
import type { TextReader } from "../article.js";
import { checkTextLength } from "../limits.js";
import { daysOf } from "../records/record-dates.js";
import { type Fields, lowerCaseFields } from "../records/values.js";
import { proseOf } from "./html-prose.js";

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=\s*(?:#.*\n)*["']?[\w-]+["']? *[:=])(.{0,20000}?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/s;
const FOOTNOTE = /^\[\^[\w-]{1,40}\]:.*|\[\^[\w-]{1,40}\]/gm;

export const read: TextReader = async ({ name, text }, options) => {
  checkTextLength(name, text.length);
  const [matter = "", fence = "", settings = ""] = FRONT_MATTER.exec(text) ?? [];
  const fields = fence === "---" ? await yamlFields(settings) : {};
  const field = (...keys: string[]): string =>
    keys.map((key) => fields[key]).find((value) => typeof value === "string") ?? "";
  const html = new MarkdownIt({ html: true }).render(text.slice(matter.length).replace(FOOTNOTE, ""));
  const { title, paragraphs } = proseOf(html, name);
  const [date] = daysOf([{ place: name, text: field("date", "pubdate", "publishdate") }], options);
  return [{ title: field("title") || title, date, paragraphs }];
};

/** A slip in the front matter spoils only its own field. */
async function yamlFields(yaml: string): Promise<Fields> {
  const { isMap, isScalar, parseDocument } = await import("yaml");
  const { contents } = parseDocument(yaml, { schema: "failsafe" });
  const pairs = isMap(contents) ? contents.items : [];
  return lowerCaseFields(
    Object.fromEntries(pairs.map(({ key, value }) => [`${key}`, isScalar(value) ? value.value : undefined])),
  );
}
