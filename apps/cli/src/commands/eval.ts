import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { compareRuns, comparisonTable, type ReferenceSet, type Run } from "@mas/eval";
import { safeLine } from "@mas/jobs";
import { splitSentences } from "@mas/parser";
import type { ReadOptions } from "@mas/read";
import { readClusters, readText } from "@mas/read/node";
import { countWords, MasError } from "@mas/tree";
import { fileNameOf } from "../batch/file-name.js";
import type { Flags } from "../flags/commands.js";
import { toJson } from "../output.js";
import { rougeOptionsOf, scoring } from "../scoring.js";
import type { Reporter } from "../terminal/reporter.js";

export async function run(
  [corpus, folders]: [string, string[]],
  flags: Flags<"eval">,
  reporter: Reporter,
): Promise<string> {
  const reading = { ...flags, onWarning: reporter.warn };
  const clusters = await readReferenceSets(corpus, reading, reporter);
  const idOf = new Map(clusters.map(({ id }) => [fileNameOf(id).normalize(), id]));
  const runs: Run[] = [];
  for (const folder of folders) runs.push(await readRun(folder, idOf, reading));

  const options = { ...rougeOptionsOf(flags), seed: flags.seed };
  const comparison = scoring(() => compareRuns(clusters, runs, options));
  for (const warning of comparison.warnings) reporter.warn(warning);
  for (const { name, summaries } of runs) {
    const cut = [...summaries.values()].filter(
      (summary) => countWords(summary) > (options.words ?? Infinity),
    );
    if (cut.length === 0) continue;
    reporter.warn(
      `${name}: ${cut.length} of its summaries were cut to ${options.words} words. --words sets the limit.`,
    );
  }
  if (flags.format === "json") return toJson(comparison);
  return `${comparisonTable(comparison)}\n\n${comparison.signature}\n`;
}

async function readReferenceSets(
  corpus: string,
  options: ReadOptions,
  reporter: Reporter,
): Promise<ReferenceSet[]> {
  const sets: ReferenceSet[] = [];
  for await (const cluster of readClusters(corpus, options)) {
    if ("error" in cluster) throw cluster.error;
    const sources = splitSentences(cluster.documents).map(({ text }) => text);
    sets.push({ id: cluster.id, references: cluster.references, sources });
    reporter.progress("Clusters read:", sets.length);
  }
  return sets;
}

async function readRun(
  folder: string,
  idOf: ReadonlyMap<string, string>,
  options: ReadOptions,
): Promise<Run> {
  const files = await readdir(folder).catch((cause) => {
    throw new MasError("input", `${folder}: it is not a folder that can be read. Check the path.`, { cause });
  });
  const summaries = new Map<string, string>();
  for (const file of files.sort()) {
    const [, name] = /^([^.].*)\.txt$/is.exec(file.normalize()) ?? [];
    if (name) summaries.set(idOf.get(name) ?? name, await readText(join(folder, file), options));
  }
  if (summaries.size > 0) return { name: safeLine(folder), summaries };
  throw new MasError(
    "input",
    `${folder}: it has no summaries. Put <cluster id>.txt files there, as mas batch does.`,
  );
}
