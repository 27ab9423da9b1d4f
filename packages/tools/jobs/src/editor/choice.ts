import { scryptSync } from "node:crypto";
import { chatEditor } from "@mas/editor";
import { MasError } from "@mas/tree";
import type { EditorChoice } from "../job.js";

/** Refuses a malformed address or key before any work is done. */
export function chooseEditor(choice: Omit<EditorChoice, "seal">): EditorChoice {
  const key = ownKey();
  chatEditor({ ...choice, key });
  return { ...choice, seal: key && sealOf(key, choice.url) };
}

/** Anyone who can write to a queue can name an address. A worker sends its key only where a holder of it chose. */
export function keyFor({ url, seal }: EditorChoice): string | undefined {
  const key = ownKey();
  if (seal === undefined) return undefined;
  if (key && sealOf(key, url) === seal) return key;
  throw new MasError(
    "usage",
    "A worker lacks the batch's MAS_EDITOR_KEY. Start each worker with the same one.",
  );
}

function ownKey(): string | undefined {
  return process.env.MAS_EDITOR_KEY?.trim() || undefined;
}

/** A password hash, since the key of a local server may be short. */
function sealOf(key: string, url: string): string {
  return scryptSync(key, url, 16).toString("hex");
}
