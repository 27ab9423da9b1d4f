import { printable } from "./printable.js";

const CODES = { strong: "1", faint: "2", dropped: "9;31", added: "32" } as const;
export type Style = keyof typeof CODES;

export interface TerminalOptions {
  /** Use the terminal's colours and strike-through. Off by default. */
  readonly color?: boolean;
  /** Columns to wrap at. */
  readonly width?: number;
}

/** Text in one style. It may be a user's: it is made printable as it is wrapped. */
export interface Run {
  readonly text: string;
  readonly style?: Style;
}

/** Breaks text into lines that hang from `label`. Each line closes its own styles, and empty text gives none. */
type Wrap = (label: string, text: string | readonly Run[], style?: Style) => string[];

export function wrapper(width: number, color = false): Wrap {
  return (label, text, style) => {
    const runs = typeof text === "string" ? [{ text, style }] : text;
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
  };
}

/** Blocks of lines, with a blank line between those that have any. */
export function joined(blocks: readonly string[][]): string {
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join("\n") : [])).join("\n\n")}\n`;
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
