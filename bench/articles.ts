import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Document } from "../packages/base/tree/src/index.js";
import { pathsIn, type Workbench } from "./workbench.js";

/** The first articles of three corpora, in their topics. */
export function topicsOf(bench: Workbench, limit: number): Document[][] {
  let count = 0;
  return ["tac2009", "tac2010", "duc2006"].flatMap(bench.clustersOf).flatMap((topic) => {
    const paths = pathsIn(topic).slice(0, Math.max(0, limit - count));
    count += paths.length;
    return paths.length > 0 ? [paths.map(articleAt)] : [];
  });
}

function articleAt(path: string): Document {
  const body = /<TEXT>(.*)<\/TEXT>/is.exec(readFileSync(path, "utf8"))?.[1] ?? "";
  const paragraphs = body.split(/<\/?P>/i).map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
  const date = /(\d{4})(\d\d)(\d\d)/.exec(basename(path))?.slice(1).join("-");
  return { id: path, date, text: paragraphs.filter(Boolean).join("\n\n") };
}

export function linesFile(bench: Workbench, records: readonly unknown[]): string {
  const path = join(bench.newFolder(), "input.jsonl");
  writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  return path;
}

/** Puts the letter into each name and long word, so that the articles pass for new ones. */
export function respelled(articles: readonly Document[], letter: string): Document[] {
  return articles.map(({ id, date, text }) => ({
    id: `${letter} ${id}`,
    date,
    text: text.replace(/\b[A-Z](?=[a-z]{3})|\b[a-z](?=[a-z]{6})/g, `$&${letter}`),
  }));
}

/** `count` items, evenly spaced, so that nobody picks the sample. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);
}
