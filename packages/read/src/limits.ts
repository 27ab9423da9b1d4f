import { refusal } from "./refusal.js";

const MB = 1_000_000;
export const MAX_FILE_BYTES = 100 * MB;
export const MAX_TEXT_LENGTH = 50 * MB;

export function checkFileSize(name: string, bytes: number, state: "" | " unpacked" = ""): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw refusal(
    name,
    `it is over the limit of ${MAX_FILE_BYTES / MB} MB${state}. Split it into smaller files.`,
  );
}

export function checkTextLength(name: string, length: number): void {
  if (length <= MAX_TEXT_LENGTH) return;
  throw refusal(
    name,
    `the input passes the limit of ${MAX_TEXT_LENGTH / MB} MB of text. Summarize it in parts.`,
  );
}
