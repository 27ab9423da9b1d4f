export { readDocuments } from "./documents.js";
export { filesToRead } from "./folder.js";
export { withUniqueIds } from "./ids.js";
export { MAX_FILE_BYTES } from "./limits.js";
export { DATE_ORDERS, type DateOrder, type InputFile, type ReadOptions } from "./options.js";
