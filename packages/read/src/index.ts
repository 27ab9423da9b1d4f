export { readDocuments } from "./documents.js";
export { withUniqueIds } from "./ids.js";
export { DATE_ORDERS, type DateOrder, type InputFile, type ReadOptions } from "./options.js";
