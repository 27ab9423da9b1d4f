import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { digestOf } from "@mas/jobs";
import { MasError } from "@mas/tree";
import { makeFolder, writing } from "../output.js";
import { collisionKeyOf, fileNameOf } from "./file-name.js";

const STATE_FOLDER = ".mas";

/** The place of one cluster's summary. A `key` names everything that the summary depends on. */
export interface Slot {
  /** True if the file was written for this key, and has not changed since. */
  holds(key: string): boolean;
  write(key: string, contents: string): void;
  /** Moves an earlier run's summary out of sight, so that it is not taken for this run's. */
  retire(): void;
}

export interface RunFolder {
  /** Gives no slot if an earlier cluster of this run has the same file. */
  claim(id: string): Slot | undefined;
}

/** Summaries that lay among a corpus's articles would be read as a cluster. */
export function checkApart(input: string, folder: string): void {
  const articles = existsSync(join(input, "docs")) ? join(input, "docs") : input;
  const route = relative(articles, folder);
  if (route.split(sep)[0] === ".." || isAbsolute(route)) return;
  throw new MasError(
    "usage",
    `${folder} lies within the input, ${articles}. Give --out a folder outside it.`,
  );
}

export function openRunFolder(folder: string, extension: string): RunFolder {
  makeFolder(folder);
  makeFolder(join(folder, STATE_FOLDER));
  const claimed = new Set<string>();
  return {
    claim(id) {
      const name = `${fileNameOf(id)}.${extension}`;
      if (claimed.has(collisionKeyOf(name))) return undefined;
      claimed.add(collisionKeyOf(name));
      return slotAt(join(folder, name), join(folder, STATE_FOLDER, name));
    },
  };
}

function slotAt(path: string, statePath: string): Slot {
  const [receipt, draft, retired] = ["done", "part", "old"].map((suffix) => `${statePath}.${suffix}`);
  const isOurs = (): boolean => existsSync(receipt) && existsSync(path);
  return {
    holds: (key) =>
      writing(path, () => isOurs() && readFileSync(receipt, "utf8") === receiptFor(key, readFileSync(path))),
    // The draft is hidden, so a kill at any point leaves no half-written file among the summaries.
    write: (key, contents) =>
      writing(path, () => {
        writeFileSync(draft, contents);
        writeFileSync(receipt, receiptFor(key, Buffer.from(contents)));
        renameSync(draft, path);
      }),
    retire: () =>
      writing(path, () => {
        if (isOurs()) renameSync(path, retired);
      }),
  };
}

function receiptFor(key: string, bytes: Buffer): string {
  return digestOf([key, bytes.toString()]);
}
