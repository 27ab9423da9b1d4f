import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Measurement, measure } from "./measure.js";

export interface Places {
  /** The built bin of mas. */
  readonly bin: string;
  /** The built bin of an older release. */
  readonly baseline?: string;
  /** A Python that has sumy and numpy, and nothing else. */
  readonly python: string;
  /** The folder that holds corpora/, modern/, pages/ and peers/. */
  readonly data: string;
  readonly scratch: string;
  readonly quick?: boolean;
}

/** A run that wrote its summaries to `out`. */
export interface BatchRun extends Measurement {
  readonly out: string;
}

/** The two programs, and the data to try them on. */
export interface Workbench {
  /** The folder of saved web pages. */
  readonly pages: string;
  /** The file of news events, a cluster on each line. */
  readonly events: string;
  readonly isQuick: boolean;
  corpus(name: string): string;
  clustersOf(corpus: string): string[];
  newFolder(): string;
  mas(...args: string[]): Measurement;
  readonly olderMas?: Workbench["mas"];
  batch(corpus: string, ...flags: string[]): BatchRun;
  sumy(clusters: readonly string[]): Measurement;
}

export function openWorkbench({ bin, baseline, python, data, scratch, quick = false }: Places): Workbench {
  if (!existsSync(bin)) throw new Error(`${bin} is missing. Run "npm run build".`);
  if (!existsSync(join(data, "corpora"))) throw new Error(`${data} has no corpora/. Set MAS_DATA.`);
  const runner =
    (file: string): Workbench["mas"] =>
    (...args) =>
      measure([process.execPath, file, ...args], scratch);
  const bench: Workbench = {
    events: join(data, "modern/events.jsonl"),
    isQuick: quick,
    pages: join(data, "pages"),
    corpus: (name) => join(data, "corpora", name),
    clustersOf: (corpus) => pathsIn(join(bench.corpus(corpus), "docs")).flatMap(partsOf),
    newFolder: () => mkdtempSync(join(scratch, "run-")),
    mas: runner(bin),
    olderMas: baseline ? runner(baseline) : undefined,
    batch(corpus, ...flags) {
      const out = bench.newFolder();
      return { ...bench.mas("batch", bench.corpus(corpus), "--out", out, ...flags), out };
    },
    sumy: (clusters) =>
      measure([python, join(data, "peers/sumy-lexrank"), bench.newFolder(), ...clusters], scratch),
  };
  return bench;
}

/** A topic's folder holds its articles, or a folder for each part. */
function partsOf(topic: string): string[] {
  const parts = pathsIn(topic).filter((path) => statSync(path).isDirectory());
  return parts.length > 0 ? parts : [topic];
}

export function pathsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => join(folder, name));
}

export function textsIn(folder: string): string[] {
  return pathsIn(folder).map((path) => readFileSync(path, "utf8"));
}
