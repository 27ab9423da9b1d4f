import { open, stat } from "node:fs/promises";

const OPENING_BYTES = 1024;

export function opensAsOpml(bytes: Uint8Array): boolean {
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES)).replaceAll("\0", "");
  return /^[^<]{0,8}(?:<(?![a-z])[^<]*)*<opml[\s>]/i.test(opening);
}

/** Some feed readers export their list as .xml. A path that cannot be opened is left for the reader to explain. */
export async function isOpmlFile(path: string): Promise<boolean> {
  if (!/\.(?:opml|xml)$/i.test(path) || !(await stat(path).catch(() => undefined))?.isFile()) return false;
  if (/\.opml$/i.test(path)) return true;
  const file = await open(path).catch(() => undefined);
  try {
    return file !== undefined && opensAsOpml((await file.read(Buffer.alloc(OPENING_BYTES))).buffer);
  } finally {
    await file?.close();
  }
}
