import type { Summary } from "@mas/tree";
import { printable } from "./printable.js";

/** The summary alone, as one line. */
export function toText(summary: Summary): string {
  return `${printable(summary.text)}\n`;
}
