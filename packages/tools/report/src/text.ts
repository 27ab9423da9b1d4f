import type { Summary } from "@mas/tree";
import { printable } from "./printable.js";

/** The summary alone: one line a paragraph, with a blank line between. Show `alertsOf` beside it. */
export function toText(summary: Summary): string {
  return `${summary.text.split("\n\n").map(printable).join("\n\n")}\n`;
}
