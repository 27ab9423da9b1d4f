import type { TextReader } from "../article.js";
import { checkTextLength } from "../limits.js";
import { articleInText } from "../structure/text.js";

export const read: TextReader = async ({ name, text }) => {
  checkTextLength(name, text.length);
  return [articleInText(text)];
};
