export { decode as decodeText } from "./decode.js";
export { readArticles, readDocuments, usableDocuments } from "./documents.js";
export { filesToRead } from "./folder.js";
export { withUniqueIds } from "./ids.js";
export { checkFileSize, checkTextLength } from "./limits.js";
export { DATE_ORDERS, type DateOrder, type InputFile, type ReadOptions } from "./options.js";
export type { ReadArticle } from "./read-article.js";
