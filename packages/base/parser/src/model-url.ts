/** Where the bundled model is. Vite sees this expression and copies the file. */
export const modelUrl: URL = new URL("../models/parser.bin", import.meta.url);
