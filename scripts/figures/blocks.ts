import { readFileSync } from "node:fs";
import { join } from "node:path";
import { save } from "../data/save.js";
import { ROOT } from "../workspace.js";

/** Markdown by name. Each goes between `<!-- figures: NAME -->` and `<!-- end -->` in one of the pages. */
export type Blocks = Readonly<Record<string, string>>;

const PAGES = [
  "README.md",
  ...["results", "papers", "parser", "speed", "models", "questions"].map((page) => `docs/${page}.md`),
];

export function fill(name: string, markdown: string): void {
  const block = new RegExp(`(<!-- figures: ${name} -->\n)[^]*?(<!-- end -->)`);
  const read = (page: string): string => readFileSync(join(ROOT, page), "utf8");
  const page = PAGES.find((each) => block.test(read(each)));
  if (!page) throw new Error(`No page has a place for the figures "${name}".`);
  save(
    page,
    read(page).replace(block, (_, open, close) => `${open}${markdown.trim()}\n${close}`),
  );
}

export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const rule = headings.map((_, at) =>
    rows.every((row) => /^[-−\d.,%<– ]*$/.test(`${row[at]}`)) ? "--:" : "---",
  );
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function percent(part: number, decimals = 2): string {
  return (100 * part).toFixed(decimals);
}

/** The share of the items of which something holds, such as "57.1%". */
export function share<Item>(items: readonly Item[], holds: (item: Item) => unknown, decimals = 1): string {
  return `${percent(items.filter(holds).length / items.length, decimals)}%`;
}
