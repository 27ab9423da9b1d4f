import {
  accessSync,
  type BigIntStats,
  constants,
  fstatSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { MasError } from "@mas/tree";
import writeFileAtomic from "write-file-atomic";
import { print, writing } from "./output.js";

/** Refuses before the work is done, not after. */
export function checkOutput(path: string, inputs: readonly string[], flag = "--output"): void {
  const existing = writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory()) throw new MasError("usage", `${path} is a folder. Give ${flag} a file.`);
  writing(path, () => accessSync(existing ? path : dirname(path), constants.W_OK));
  if (!existing?.isFile()) return;
  const target = identityOf(statSync(path, { bigint: true }));
  const seen = new Set<string>();
  const input = inputs.find((named) =>
    named === "-" ? identityOf(fstatSync(0, { bigint: true })) === target : leadsTo(named, target, seen),
  );
  if (input !== undefined) {
    const where = input === path ? "" : `, by way of ${input}`;
    throw new MasError("usage", `${path} is also an input${where}. Give ${flag} another file.`);
  }
}

function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** Follows folders and links as the reader does, which passes over hidden files. */
function leadsTo(path: string, target: string, seen: Set<string>): boolean {
  try {
    const stats = statSync(path, { bigint: true });
    const identity = identityOf(stats);
    if (!stats.isDirectory() || seen.has(identity)) return identity === target;
    seen.add(identity);
    return readdirSync(path).some((name) => !name.startsWith(".") && leadsTo(join(path, name), target, seen));
  } catch {
    // What cannot be opened is not read either, and the reader says why.
    return false;
  }
}

/** Writes the file whole or not at all. Without a path, the contents go to standard output. */
export function writeOutput(contents: string | Uint8Array, path = "-"): void {
  writing(path, () => {
    const descriptor = descriptorOf(path);
    if (path === "-") print(contents);
    else if (descriptor !== undefined) writeFileSync(descriptor, contents);
    // A rename would replace a device or a pipe, such as /dev/null, with a file.
    else if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, contents);
    // write-file-atomic's own write misses a full disk, as that of `process.stdout` does.
    else writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, contents) });
  });
}

/** A file that the shell opened, as in `-o /dev/stdout >> log`, is added to and not replaced. */
function descriptorOf(path: string): number | undefined {
  const [, name] = /^\/(?:dev|dev\/fd|proc\/self\/fd)\/(stdout|stderr|\d+)$/.exec(resolve(path)) ?? [];
  const descriptor = { stdout: 1, stderr: 2 }[name] ?? Number(name);
  return name && fstatSync(descriptor).isFile() ? descriptor : undefined;
}
