// What the trials run on. See docs/speed.md.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Document } from "../packages/base/tree/src/index.js";
import { clustersOf, DATA, linesFile, newFolder, pathsIn } from "./workbench.js";

export const TAC_2010 = join(DATA, "corpora/tac2010");

/** Clusters that both programs are timed on. */
export interface TimedSet {
  readonly name: string;
  /** What `mas batch` is given. */
  readonly input: string;
  /** Each cluster as mas is given it, and as a folder in NIST's layout, which is all that sumy's wrapper reads. */
  readonly clusters: readonly { readonly input: string; readonly folder: string }[];
}

/** Long articles, ten to a cluster, and short ones, about five to a cluster. */
export function timedSets(): TimedSet[] {
  const clusters = clustersOf("tac2010").map((folder) => ({ input: folder, folder }));
  return [{ name: "tac2010", input: TAC_2010, clusters }, shortNews()];
}

function shortNews(): TimedSet {
  const lines = readFileSync(join(DATA, "modern/events.jsonl"), "utf8").trim().split("\n");
  const all = lines.map((line): { id: string; documents: Document[] } => JSON.parse(line));
  const named = (prefix: string): typeof all => all.filter(({ id }) => id.startsWith(prefix));
  const events = [...sampleOf(named("wire-"), 50), ...sampleOf(named("world-"), 50)];
  const clusters = events.map(({ id, documents }) => {
    const folder = join(newFolder(), id);
    mkdirSync(folder);
    for (const [at, { text }] of documents.entries())
      writeFileSync(join(folder, `${at}`), `<TEXT>${text.replaceAll("<", "&lt;")}</TEXT>`);
    return { input: linesFile(documents), folder };
  });
  return { name: "short news", input: linesFile(events), clusters };
}

/** The first articles of three corpora. */
export function firstArticles(count: number): Document[] {
  return ["tac2009", "tac2010", "duc2006"]
    .flatMap(clustersOf)
    .flatMap(pathsIn)
    .slice(0, count)
    .map(articleAt);
}

export function articleAt(path: string): Document {
  const body = /<TEXT>(.*)<\/TEXT>/is.exec(readFileSync(path, "utf8"))?.[1] ?? "";
  const paragraphs = body.split(/<\/?P>/i).map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
  const date = /(\d{4})(\d\d)(\d\d)/.exec(basename(path))?.slice(1).join("-");
  return { id: path, date, text: paragraphs.filter(Boolean).join("\n\n") };
}

/** The articles, then nine copies with a letter put into each name and long word, so that they pass for new ones. */
export function tenfold(articles: readonly Document[]): Document[] {
  const copies = [..."bcdfghjkl"].flatMap((letter) =>
    articles.map(({ id, date, text }) => ({
      id: `${letter} ${id}`,
      date,
      text: text.replace(/\b[A-Z](?=[a-z]{3})|\b[a-z](?=[a-z]{6})/g, `$&${letter}`),
    })),
  );
  return [...articles, ...copies];
}

/** `count` items, evenly spaced, so that nobody picks the sample. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);
}
