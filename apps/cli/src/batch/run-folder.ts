import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { digestOf } from "@mas/jobs/digest";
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
  /** Fails if a summary that this run wrote or kept has been replaced since. */
  checkUndisturbed(): void;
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
  const settled = new Map<string, string>();
  return {
    claim(id) {
      const name = `${fileNameOf(id)}.${extension}`;
      if (claimed.has(collisionKeyOf(name))) return undefined;
      claimed.add(collisionKeyOf(name));
      return slotAt(join(folder, name), join(folder, STATE_FOLDER, name), settled);
    },
    checkUndisturbed() {
      const replaced = [...settled].filter(([path, digest]) =>
        writing(path, () => existsSync(path) && digestOf(readFileSync(path, "utf8")) !== digest),
      );
      if (replaced.length === 0) return;
      const cause = `Another batch or program wrote to ${folder} at the same time, and replaced ${replaced.length} of this batch's summaries, such as ${replaced[0][0]}`;
      throw new MasError("input", `${cause}. Give each batch its own --out.`);
    },
  };
}

/** `settled` gets the digest of each summary that the run answers for, by its path. */
function slotAt(path: string, statePath: string, settled: Map<string, string>): Slot {
  const receipt = `${statePath}.done`;
  const isOurs = (): boolean => existsSync(receipt) && existsSync(path);
  return {
    holds: (key) =>
      writing(path, () => {
        if (!isOurs()) return false;
        const contents = readFileSync(path, "utf8");
        const isCurrent = readFileSync(receipt, "utf8") === digestOf([key, contents]);
        if (isCurrent) settled.set(path, digestOf(contents));
        return isCurrent;
      }),
    // The summary is written to a hidden file and then renamed, so a kill leaves nothing half-written. The hidden
    // name is unique, since another batch may be writing to this folder.
    write: (key, contents) =>
      writing(path, () => {
        const draft = join(dirname(statePath), `${randomUUID()}.part`);
        const written = Buffer.from(contents).toString();
        try {
          writeFileSync(draft, written);
          writeFileSync(receipt, digestOf([key, written]));
          renameSync(draft, path);
        } finally {
          rmSync(draft, { force: true });
        }
        settled.set(path, digestOf(written));
      }),
    retire: () =>
      writing(path, () => {
        if (isOurs()) renameSync(path, `${statePath}.old`);
      }),
  };
}
