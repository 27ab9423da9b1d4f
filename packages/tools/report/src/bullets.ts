import type { Summary } from "@mas/tree";
import { alertsOf } from "./captions.js";
import { printable } from "./printable.js";

/** One sentence a line, after a dash, under any alerts. */
export function toBullets(summary: Summary): string {
  const bullets = summary.sentences.map(({ text }) => `- ${printable(text)}`);
  return `${[...alertsOf(summary), ...bullets].join("\n")}\n`;
}
