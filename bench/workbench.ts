// The two programs and the data to try them on, as the command line names them.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { type Measurement, measure } from "./measure.js";

export const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    bin: { type: "string", default: join(ROOT, "apps/cli/dist/lib/mas.js") },
    baseline: { type: "string" },
    python: { type: "string", default: "python3" },
    requests: { type: "string", default: "1000" },
    clients: { type: "string", default: "20" },
    jobs: { type: "string", default: String(availableParallelism()) },
  },
});

export const DATA = process.env.MAS_DATA ?? join(ROOT, "../shared");
if (!existsSync(flags.bin)) throw new Error(`${flags.bin} is missing. Run "npm run build".`);
if (!existsSync(join(DATA, "corpora"))) throw new Error(`${DATA} has no corpora/. Set MAS_DATA.`);

const scratch = mkdtempSync(join(tmpdir(), "mas-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, "run-"));
}

export function linesFile(records: readonly unknown[]): string {
  const path = join(newFolder(), "input.jsonl");
  writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  return path;
}

export function mas(args: readonly string[], bin = flags.bin): Measurement {
  return measure([process.execPath, bin, ...args], scratch);
}

/** `mas batch`, with the summaries that it wrote. */
export function batch(input: string, ...more: string[]): Measurement & { readonly summaries: string[] } {
  const out = newFolder();
  const run = mas(["batch", input, "--out", out, ...more]);
  return { ...run, summaries: pathsIn(out).map((path) => readFileSync(path, "utf8")) };
}

export function sumy(clusters: readonly string[]): Measurement {
  return measure([flags.python, join(DATA, "peers/sumy-lexrank"), newFolder(), ...clusters], scratch);
}

/** A topic's folder holds its articles, or a folder for each part. */
export function clustersOf(corpus: string): string[] {
  return pathsIn(join(DATA, "corpora", corpus, "docs")).flatMap((topic) => {
    const parts = pathsIn(topic).filter((path) => statSync(path).isDirectory());
    return parts.length > 0 ? parts : [topic];
  });
}

export function pathsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => join(folder, name));
}
