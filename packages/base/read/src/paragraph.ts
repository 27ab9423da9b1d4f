import type { Turn } from "@mas/tree";

/** A paragraph or a heading, with what the input tells of it. */
export interface Paragraph {
  readonly text: string;
  /** Set on a heading: from 1, the outermost. */
  readonly level?: number;
  /** Set on all that is said in a transcript or written in an e-mail. */
  readonly turn?: Omit<Turn, "start">;
  /** When it is said. */
  readonly seconds?: number;
}

export function unmarked(texts: readonly string[]): Paragraph[] {
  return texts.map((text) => ({ text }));
}

export function textsOf(paragraphs: readonly Paragraph[]): string[] {
  return paragraphs.map(({ text }) => text);
}

export function isHeading({ level }: Paragraph): boolean {
  return level !== undefined;
}

/** `change` gives one text for each that it gets, and an empty one to drop it. Headings stay as they are. */
export function rewritten(
  paragraphs: readonly Paragraph[],
  change: (texts: string[], prose: readonly Paragraph[]) => readonly string[],
): Paragraph[] {
  const prose = paragraphs.filter((paragraph) => !isHeading(paragraph));
  const texts = change(textsOf(prose), prose);
  const changed: Paragraph[] = [];
  let next = 0;
  for (const paragraph of paragraphs) {
    const text = isHeading(paragraph) ? paragraph.text : texts[next++];
    if (text !== "") changed.push(text === paragraph.text ? paragraph : { ...paragraph, text });
  }
  return changed;
}
