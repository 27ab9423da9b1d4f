import { printable } from "./printable.js";

const CODES = { strong: "1", faint: "2", dropped: "9;31", added: "32" } as const;
export type Style = keyof typeof CODES;

/** Text in one style. It may be a user's: `wrap` makes it printable. */
export interface Run {
  readonly text: string;
  readonly style?: Style;
}

/** Breaks the runs into lines that hang from `label`. Each line closes its own styles. */
export function wrap(label: string, runs: readonly Run[], width: number, color: boolean): string[] {
  const texts = runs.map(({ text }) => printable(text));
  return lineSpans(texts.join(""), width - label.length).map(([start, end], number) => {
    let offset = 0;
    const parts = runs.map(({ style }, at) => {
      const part = texts[at].slice(Math.max(start - offset, 0), Math.max(end - offset, 0));
      offset += texts[at].length;
      return color && style && part ? `\x1b[${CODES[style]}m${part}\x1b[0m` : part;
    });
    return (number === 0 ? label : " ".repeat(label.length)) + parts.join("");
  });
}

function lineSpans(text: string, width: number): [start: number, end: number][] {
  const spans: [number, number][] = [];
  for (const { 0: word, index } of text.matchAll(/[^ ]+/g)) {
    const line = spans.at(-1);
    if (line && index + word.length - line[0] <= width) line[1] = index + word.length;
    else spans.push([index, index + word.length]);
  }
  return spans;
}
