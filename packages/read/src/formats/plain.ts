import type { Reader } from "../article.js";
import { splitParagraphs } from "../clean/paragraphs.js";
import { decode } from "../decode.js";

export const read: Reader = async (file, options) => [
  { paragraphs: splitParagraphs(await decode(file, options.encoding)) },
];
