import {
  accessSync,
  type BigIntStats,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { Socket } from "node:net";
import { dirname, join, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MasError } from "@mas/tree";
import writeFileAtomic from "write-file-atomic";

/** Turns the file system's refusal to write at `path` into a message. */
export function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const [, problem] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    if (!problem) throw cause;
    throw new MasError("input", `Cannot write ${path}: ${problem}. Mend that, or name another place.`, {
      cause,
    });
  }
}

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

/** Refuses a folder that could not be written to, without making it: the work may yet fail. */
export function checkFolder(path: string): void {
  let nearest = resolve(path);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  // The separator makes a file in the folder's place an error.
  writing(path, () => accessSync(`${nearest}${sep}`, constants.W_OK));
}

export function makeFolder(path: string): void {
  writing(path, () => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });
}

/**
 * Without a path, it goes to standard output. A disk that fills up takes part of a write and reports no error.
 * `writeFileSync` goes on and meets the error; `process.stdout` on a file and write-file-atomic do not.
 */
export function writeOutput(contents: string | Uint8Array, path?: string): void {
  if (path === undefined || path === "-") {
    const isStream = (process.stdout as unknown) instanceof Socket;
    if (isStream) process.stdout.write(contents);
    else writing("standard output", () => writeFileSync(process.stdout.fd, contents));
    return;
  }
  writing(path, () => {
    const descriptor = descriptorOf(path);
    if (descriptor !== undefined) writeFileSync(descriptor, contents);
    // A rename would replace a device or a pipe, such as /dev/null, with a file.
    else if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, contents);
    else writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, contents) });
  });
}

/** A file that the shell opened, as in `-o /dev/stdout >> log`, is added to and not replaced. */
function descriptorOf(path: string): number | undefined {
  const [, name] = /^\/(?:dev|dev\/fd|proc\/self\/fd)\/(stdout|stderr|\d+)$/.exec(resolve(path)) ?? [];
  const descriptor = { stdout: 1, stderr: 2 }[name] ?? Number(name);
  return name && fstatSync(descriptor).isFile() ? descriptor : undefined;
}

/** Also escapes the control codes that `JSON.stringify` lets through, and a terminal would obey. */
export function toJson(value: unknown): string {
  const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped)}\n`;
}
