import type { Article } from "../article.js";
import { splitParagraphs, writtenPassages } from "../clean/paragraphs.js";
import { unmarked } from "../paragraph.js";
import { messageIn } from "./message.js";
import { transcriptIn } from "./transcript.js";

/** Plain text, which may be an e-mail under its header, or a transcript. */
export function articleInText(text: string): Article {
  const spoken = (): Article["paragraphs"] | undefined =>
    transcriptIn(unmarked(text.split("\n").map((line) => line.trim())));
  return {
    ...(messageIn(text) ?? { paragraphs: spoken() ?? unmarked(splitParagraphs(text)) }),
    passages: () => writtenPassages(text),
  };
}
