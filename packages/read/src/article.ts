import type { InputFile, ReadOptions } from "./options.js";

/** What a format's reader finds, before the clean-up that all formats share. */
export interface Article {
  readonly id?: string;
  readonly title?: string;
  /** YYYY-MM-DD. */
  readonly date?: string;
  readonly paragraphs: readonly string[];
  /** Raw copy from a news agency, whose typewriter marks and notes to editors are not the author's. */
  readonly wire?: boolean;
}

export interface TextFile {
  readonly name: string;
  /** Decoded, with line feeds for line ends. */
  readonly text: string;
}

export type TextReader = (file: TextFile, options: ReadOptions) => Promise<Article[]>;
export type BinaryReader = (file: InputFile, options: ReadOptions) => Promise<Article[]>;
