import type { Document } from "@mas/tree";
import type { InputFile, ReadOptions } from "./options.js";
import type { Paragraph } from "./paragraph.js";
import type { Signs } from "./read-article.js";

/** Where and when an article was published. */
export type Citation = Pick<Document, "date" | "time" | "url" | "source">;

/** What a format's reader finds, before the clean-up that all formats share. */
export interface Article extends Citation, Signs {
  readonly id?: string;
  readonly title?: string;
  readonly author?: string;
  readonly paragraphs: readonly Paragraph[];
  /** Its format marks headings, so a short line that is not marked as one is something else. */
  readonly isMarkup?: boolean;
  /** All the text from which `paragraphs` were chosen. It is called only to show what was left out. */
  readonly passages?: () => readonly string[];
  /** For a PDF: each page's lines, in the order in which `paragraphs` have them. */
  readonly pages?: readonly (readonly string[])[];
  /** Raw copy from a news agency, whose typewriter marks and notes to editors are not the author's. */
  readonly wire?: boolean;
  readonly isTeaser?: boolean;
}

export interface TextFile extends Omit<InputFile, "bytes"> {
  /** Decoded, with line feeds for line ends. */
  readonly text: string;
}

export type TextReader = (file: TextFile, options: ReadOptions) => Promise<Article[]>;
export type BinaryReader = (file: InputFile, options: ReadOptions) => Promise<Article[]>;
