import { refusal } from "./refusal.js";

const MB = 1_000_000;
export const MAX_FILE_BYTES = 100 * MB;
const MAX_TEXT_LENGTH = 50 * MB;
/** Ten times as deep as a browser goes. The parser's work on each tag grows with its depth. */
const MAX_DEPTH = 5000;

export function checkFileSize(name: string, bytes: number, state: "" | " unpacked" = ""): void {
  const limit = `${MAX_FILE_BYTES / MB} MB${state}`;
  if (bytes > MAX_FILE_BYTES)
    throw refusal(name, `it is over the limit of ${limit}. Split it into smaller files.`);
}

export function checkTextLength(name: string, length: number): void {
  const limit = `${MAX_TEXT_LENGTH / MB} MB of text`;
  if (length > MAX_TEXT_LENGTH)
    throw refusal(name, `the input passes the limit of ${limit}. Summarize it in parts.`);
}

export function checkDepth(name: string, depth: number): void {
  if (depth > MAX_DEPTH)
    throw refusal(name, `its tags are nested more than ${MAX_DEPTH} deep. Save it as text.`);
}

export function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
